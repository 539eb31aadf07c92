// The agent's own tools that can change files.
export const FILE_TOOLS = ['Write', 'Edit', 'MultiEdit', 'NotebookEdit'];
export const SHELL_TOOLS = ['Bash', 'PowerShell', 'Monitor'];
