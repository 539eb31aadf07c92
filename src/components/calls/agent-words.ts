// What Claude Code's own tools do, in words.
import { msg, str } from '@lit/localize';
import { lastName, read, type Call, type Words, type Wording } from './call.ts';
import { createWords } from './unity-words.ts';

const fileOf = ({ subject }: Call) => lastName(subject) || msg('a file');

const editFile: Wording = (_, call) => ({ action: msg(str`Edit ${fileOf(call)}`) });

const command: Wording = (args, { subject }) => ({
  action: msg('Run a command'),
  detail: args.text('description') || subject,
});

const subagent: Wording = (args, { subject }) => ({
  action: msg('Ask a subagent'),
  detail: args.text('description') || subject,
});

const minor = (action: string, detail = ''): Words => ({ action, detail, weight: 'minor' });
const updateTasks: Wording = (args) => minor(msg('Update the task list'), args.text('subject'));
const plumbing = (action: string): Words => ({ action, weight: 'plumbing' });
const lookForTools = () => plumbing(msg('Look for tools'));
const readTasks = () => plumbing(msg('Read the task list'));
const checkBackground = () => read(msg('Check on earlier work'));
const stopBackground = () => ({ action: msg('Stop background work') });
const readResource: Wording = (args) =>
  read(msg('Read a server’s data'), args.text('uri') || args.text('server'));

export const AGENT_WORDS: Record<string, Wording> = {
  Read: (_, call) => read(msg(str`Read ${fileOf(call)}`)),
  Edit: editFile,
  MultiEdit: editFile,
  NotebookEdit: editFile,
  Write: (_, call) => ({
    action:
      call.diff?.basis === 'new' ? createWords(fileOf(call)) : msg(str`Write ${fileOf(call)}`),
  }),
  Bash: command,
  PowerShell: command,
  Monitor: command,
  Grep: (args) => read(msg('Search in files'), args.text('pattern')),
  Glob: (args) => read(msg('Look for files'), args.text('pattern')),
  LSP: () => read(msg('Look for definitions in the code')),
  WebFetch: (args) => read(msg('Read a web page'), args.text('url')),
  WebSearch: (args) => read(msg('Search the web'), args.text('query')),
  Agent: subagent,
  Task: subagent,
  SendMessage: subagent,
  Skill: (args) => ({ action: msg('Use a skill'), detail: args.text('skill') }),
  AskUserQuestion(args) {
    const { question } = Object(args.list('questions')[0]) as { question?: unknown };
    return { action: msg('Ask a question'), detail: typeof question === 'string' ? question : '' };
  },
  EnterPlanMode: () => ({ action: msg('Start planning') }),
  ExitPlanMode: () => ({ action: msg('Propose a plan') }),
  TaskCreate: updateTasks,
  TaskUpdate: updateTasks,
  TodoWrite: updateTasks,
  TaskGet: readTasks,
  TaskList: readTasks,
  TaskOutput: checkBackground,
  BashOutput: checkBackground,
  TaskStop: stopBackground,
  KillShell: stopBackground,
  ToolSearch: lookForTools,
  RefreshMcpTools: lookForTools,
  WaitForMcpServers: lookForTools,
  ListMcpResourcesTool: readResource,
  ReadMcpResourceTool: readResource,
  ReadMcpResourceDirTool: readResource,
};
