// What the Worker uses of a present browser, and Node 20 lacks.
Promise.withResolvers ??= () => {
  const settlers = {};
  settlers.promise = new Promise((resolve, reject) => Object.assign(settlers, { resolve, reject }));
  return settlers;
};

Map.groupBy ??= (items, keyOf) =>
  [...items].reduce(
    (groups, item) => groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]),
    new Map(),
  );

globalThis.navigator ??= { userAgent: 'Node' };
