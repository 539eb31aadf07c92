/** `jumpHeight`, `jump_height` or `Rigidbody2D` as words with capitals, much as Unity makes its labels. */
export const spaced = (name: string): string =>
  name
    .replace(/[_-]+|(?<=[a-z])(?=[A-Z\d])|(?<=[A-Z\d])(?=[A-Z][a-z])/g, ' ')
    .trim()
    .replace(/(?<=^| )[a-z]/g, (first) => first.toUpperCase()) || name;
