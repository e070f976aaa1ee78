import { once } from 'node:events';
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { rootsOf } from '@/lib/cli/disk';
import { Project } from '@/lib/cli/serve/project';
import { createRolecallServer } from '@/lib/cli/serve/server';
import { definition } from '../../support/definitions';
import { temporaryFolder, writeFiles } from '../../support/folders';

const KEY = 'launch-key';
const API = '/api/workspaces/local';
const AGENT = '.agents/auditor.md';

async function served(files = { [`project/${AGENT}`]: definition('auditor') }) {
  const root = temporaryFolder({ 'site/404.html': 'missing', 'site/a.js': 'code', ...files });
  const project = new Project(rootsOf(join(root, 'project'), join(root, 'home')), undefined);
  const server = createRolecallServer(join(root, 'site'), { project, key: KEY });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    rmSync(root, { recursive: true });
  });

  async function send(method, path, { body, headers } = {}) {
    const options = { host: '127.0.0.1', port: server.address().port, method, path, agent: false };
    const sent = request({ ...options, headers: { 'X-API-Key': KEY, ...headers } });
    const [response] = await once(sent.end(body && JSON.stringify(body)), 'response');
    const raw = await text(response);
    const json = raw.startsWith('{') ? JSON.parse(raw) : {};
    return { ...json, raw, status: response.statusCode, headers: response.headers };
  }
  const at = (path) => `${API}/files/content?path=${encodeURIComponent(path)}`;
  return {
    root,
    project,
    send,
    get: (path) => send('GET', at(path)),
    put: (path, body, headers) => send('PUT', at(path), { body, headers }),
    remove: (path, headers) => send('DELETE', at(path), { headers }),
    read: (path) => readFileSync(join(root, path), 'utf8'),
  };
}

describe('who gets in', () => {
  test.each([
    [{ 'X-API-Key': '' }, 401],
    [{ 'X-API-Key': 'launch-kez' }, 401],
    [{ Host: 'rebound.example' }, 403],
    [{ Host: 'localhost.rebound.example' }, 403],
    [{ Origin: 'http://127.0.0.1:1' }, 403],
    [{ Origin: 'null' }, 403],
    [{}, 200],
  ])('%j gives %i', async (headers, status) => {
    const { send } = await served();
    expect(await send('GET', `${API}/files`, { headers })).toMatchObject({ status });
  });

  test('an asset needs no key, and a backward range does no harm', async () => {
    const { send } = await served();
    const headers = { 'X-API-Key': '', Range: 'bytes=3-1' };
    expect(await send('GET', '/a.js', { headers })).toMatchObject({ status: 200, raw: 'code' });
    expect(await send('GET', '/none')).toMatchObject({ status: 404, raw: 'missing' });
  });
});

describe('reading and writing', () => {
  test('a file that is put is listed, and comes back byte for byte', async () => {
    const { get, put, send } = await served({});
    const content = `\uFEFF${definition('report').replaceAll('\n', '\r\n')}`;
    await put('/.skills/report/SKILL.md', { content });
    await put('/.skills/report/logo.png', { content: '/9j/', encoding: 'base64' });
    expect(await get('/.skills/report/SKILL.md')).toMatchObject({ content });
    expect(await get('/.skills/report/logo.png')).toMatchObject({ content: '/9j/' });
    expect(await send('GET', `${API}/skills-and-agents`)).toMatchObject({
      skills: [{ name: 'report', path: '/.skills/report/SKILL.md' }],
      agents: [],
    });
  });

  test('a write keeps the mode and leaves no other file', async () => {
    const { root, put } = await served();
    chmodSync(join(root, 'project', AGENT), 0o600);
    expect(await put(AGENT, { content: 'new' })).toMatchObject({ status: 200 });
    expect(statSync(join(root, 'project', AGENT)).mode & 0o777).toBe(0o600);
    expect(readdirSync(join(root, 'project/.agents'))).toEqual(['auditor.md']);
  });

  test('a write or a delete over a newer file is refused with a diff', async () => {
    const { root, get, put, remove, read } = await served();
    const stale = { 'If-Match': (await get(AGENT)).headers.etag };
    writeFiles(root, { [`project/${AGENT}`]: 'theirs\n' });
    const refused = await put(AGENT, { content: 'mine\n' }, stale);
    expect(refused).toMatchObject({ status: 409, diff: expect.stringContaining('-theirs\n+mine') });
    expect(await put(AGENT, { content: '', createOnly: true })).toMatchObject({ status: 409 });
    expect(await remove(AGENT, stale)).toMatchObject({ status: 409 });
    expect(read(`project/${AGENT}`)).toBe('theirs\n');
  });

  test.each([
    ['/../home/x.md', { content: '' }, 400],
    ['//.agents/x.md', { content: '' }, 400],
    ['/.agents/x\0.md', { content: '' }, 400],
    ['/.agents/x.md', { content: 1 }, 400],
    ['/.agents/x.md', { content: '', createonly: true }, 400],
    ['/.agents/x.md', { content: 'x'.repeat(1_000_001) }, 413],
  ])('a bad call for %j is refused', async (path, body, status) => {
    const { put } = await served();
    expect(await put(path, body)).toMatchObject({ status, error: expect.any(String) });
  });

  test('a snapshot holds only what changed since a revision', async () => {
    const { root, project, send } = await served();
    const first = await send('GET', `${API}/files`);
    expect(first).toMatchObject({ start: { hostId: 'arg', path: AGENT }, changes: [[AGENT, {}]] });
    rmSync(join(root, 'project', AGENT));
    writeFiles(root, { 'home/.skills/s/SKILL.md': 'text' });
    project.readNow();
    const { changes } = await send('GET', `${API}/files?since=${first.revision}`);
    expect(changes).toMatchObject([
      [AGENT, null],
      ['~/.skills/s/SKILL.md', { content: 'text' }],
    ]);
  });
});

describe('what stays out of reach', () => {
  const SKILL = { 'project/.claude/skills/s/SKILL.md': definition('s') };

  test.each([
    '.neox/settings.json',
    '~/.claude.json',
    '~/.claude/.credentials.json',
    '.agents/config.json',
    '.claude/skills/s/.env',
    '.git/CLAUDE.md',
    '~/other/CLAUDE.md',
    '~/other/.claude/agents/a.md',
    'src/index.ts',
  ])('%s', async (path) => {
    const place = path.startsWith('~/') ? `home/${path.slice(2)}` : `project/${path}`;
    const { get, put, remove, send, read } = await served({ ...SKILL, [place]: 'PRIVATE' });
    expect(await get(path)).toMatchObject({ status: 404 });
    expect(await put(path, { content: '' })).toMatchObject({ status: 403 });
    expect(await remove(path)).toMatchObject({ status: 403 });
    expect((await send('GET', `${API}/files`)).raw).not.toContain('PRIVATE');
    expect(read(place)).toBe('PRIVATE');
  });

  test.each([
    ['.claude/agents/a.md', '../../../home/token'],
    ['.neox/agents/a.json', '../../../home/token'],
    ['.claude/skills/s/notes.txt', '../../../../home/token'],
    ['.claude/skills/s/all', '../../../../home'],
  ])('a link at %s exposes nothing', async (path, link) => {
    const files = { ...SKILL, 'home/token': 'PRIVATE', [`project/${path}`]: { link } };
    const { send, put, read } = await served(files);
    expect((await send('GET', `${API}/files`)).raw).not.toContain('PRIVATE');
    expect(await put(path, { content: '' })).toMatchObject({ status: 403 });
    expect(read('home/token')).toBe('PRIVATE');
  });

  test('nothing is written through a link that leads outside, by either of its names', async () => {
    const { root, put, read } = await served({
      'home/notes/a.md': 'kept',
      'project/.claude/agents': { link: '../../home/notes' },
      'project/.agents/b.md': { link: '../../home/new.md' },
    });
    for (const path of [
      '.claude/agents/a.md',
      '.claude/agents/c.md',
      '~/notes/a.md',
      '.agents/b.md',
    ]) {
      expect(await put(path, { content: '' })).toMatchObject({ status: 403 });
    }
    expect(read('home/notes/a.md')).toBe('kept');
    expect(existsSync(join(root, 'home/new.md'))).toBe(false);
  });

  test('a link that stays inside is written through, and stays a link', async () => {
    const { put, get } = await served({
      'project/shared/a.md': 'old',
      'project/.agents/a.md': { link: '../shared/a.md' },
    });
    await put('.agents/a.md', { content: 'one' });
    expect(await get('shared/a.md')).toMatchObject({ content: 'one' });
    await put('shared/a.md', { content: 'two' });
    expect(await get('.agents/a.md')).toMatchObject({ content: 'two' });
  });
});
