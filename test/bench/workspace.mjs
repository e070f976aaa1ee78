// Lays out a project of half sub-agents and half skills, for the host that the peers know.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

const FILE_SIZE = 9000;
const WORDS = 'read check the change for each file and report any wrong result with its line'.split(
  ' ',
);

function prose(seed) {
  let text = '';
  for (let word = seed; text.length < FILE_SIZE; word++) {
    text += `${WORDS[(word * word) % WORDS.length]}${word % 13 === 0 ? '.\n' : ' '}`;
  }
  return `${text.trim()}\n`;
}

/** One file in ten has a fault. */
function generated(kind, index) {
  const colon = index % 20 === 0 ? ':' : '';
  const key = index % 20 === 10 ? 'allowed-tools' : 'tools';
  const description = `Handles job ${index} from start to end. Use when${colon} somebody asks for it.`;
  const rest = kind === 'agent' ? `${key}: Read, Grep, Glob\nmodel: sonnet` : 'license: MIT';
  return `---\nname: x\ndescription: ${description}\n${rest}\n---\n\n${prose(index)}`;
}

/** Cycles through real files: each `SKILL.md` is a skill, and other Markdown under `agents` a sub-agent. */
function borrowedFrom(folder) {
  const paths = readdirSync(folder, { recursive: true }).sort();
  const textsOf = (pattern) =>
    paths
      .filter((path) => pattern.test(path))
      .map((path) => readFileSync(join(folder, path), 'utf8'));
  const texts = { agent: textsOf(/(^|\/)agents\/.*\.md$/), skill: textsOf(/(^|\/)SKILL\.md$/) };
  if (texts.agent.length === 0 || texts.skill.length === 0) {
    throw new Error(`${folder} needs both an agents folder and a SKILL.md.`);
  }
  return (kind, index) => texts[kind][index % texts[kind].length];
}

export function write(path, text) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

export function layOut(project, count, realFiles) {
  const textOf = realFiles ? borrowedFrom(realFiles) : generated;
  for (let index = 1; index <= count / 2; index++) {
    const named = (kind) => textOf(kind, index).replace(/^name:.*/m, `name: ${kind}-${index}`);
    write(join(project, `.claude/agents/agent-${index}.md`), named('agent'));
    write(join(project, `.claude/skills/skill-${index}/SKILL.md`), named('skill'));
  }
  return project;
}

export const TYPED_HEADER =
  'user-invocable: true\nname: typed\ndescription: Is typed in. Use when measuring.\n';
export const TYPED_PATH = '.claude/skills/typed/SKILL.md';
export const TYPED_TEXT = `---\n${TYPED_HEADER}---\n\n${prose(1)}`;
