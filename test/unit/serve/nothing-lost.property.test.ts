// Every line that is ever written is unique, so that the model can tell when one is lost.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { followDisk } from '@/lib/project/merge';
import { ServedPage } from '../../support/served-page';

const SERVED = ['a', 'b', 'c'].map((name) => `.claude/agents/${name}.md`);
const PATHS = [...SERVED, 'archive/a.md'];

const linesOf = (text) => text?.match(/.+/g) ?? [];
const linesIn = (files) => new Set([...files.values()].flatMap(({ text }) => linesOf(text)));
const missingFrom = (kept, lines) => [...lines].filter((line) => !kept.has(line));
const textsOf = (files) => Object.fromEntries([...files].map(([path, { text }]) => [path, text]));
const pick = (items, index) => items[index % items.length];

class Model {
  page = new ServedPage({ [SERVED[0]]: 'a1\na2\na3\na4\n', [SERVED[1]]: 'b1\nb2\nb3\n' });
  written = 0;
  /** Lines that the user had in sight and removed. One that comes back counts again. */
  givenUp = new Set();
  /** Lines that were in two files at once. The return of one copy does not speak for the other. */
  copied = new Set();
  /** Lines that another program removed, or that the user chose to overwrite. */
  goneFromDisk = new Set();
  /** By step: the lines that its undo and its redo may take away. */
  steps = new Map();

  edited(text, { line, adds }, author) {
    const lines = linesOf(text).toSpliced(line, adds ? 0 : 1, `${author}${++this.written}`);
    return `${lines.join('\n')}\n`;
  }

  /** For a step that changes one file. A move gives nothing up. */
  step(path, act) {
    const before = new Set(linesOf(this.page.inPage(path)));
    act();
    const after = new Set(linesOf(this.page.inPage(path)));
    const removed = missingFrom(after, before);
    // A line from the disk that "Discard mine" brings in is not the user's to take off the disk.
    const isUsers = (line) => this.givenUp.has(line) || !linesIn(this.page.disk).has(line);
    const { id } = this.page.state.history.undo.at(-1);
    const added = missingFrom(before, after);
    this.steps.set(id, { added, undo: added.filter(isUsers), redo: removed });
    for (const line of removed) this.givenUp.add(line);
  }

  changeDisk(path, text) {
    for (const line of missingFrom(new Set(linesOf(text)), linesOf(this.page.onDisk(path))))
      this.goneFromDisk.add(line);
    this.page.changeDisk({ [path]: text });
  }

  go(direction, reach) {
    const before = linesIn(this.page.state.files);
    const step = this.steps.get(this.page.go(direction, reach)?.step?.id);
    if (!step) return;
    const unsaved = direction === 'undo' ? missingFrom(linesIn(this.page.disk), step.added) : [];
    for (const line of [...step[direction], ...unsaved]) this.givenUp.add(line);
    // Going the other way may take away again what this brought back.
    const back = missingFrom(before, linesIn(this.page.state.files));
    step[direction === 'undo' ? 'redo' : 'undo'].push(
      ...back.filter((line) => this.givenUp.has(line)),
    );
  }

  /** Does the action, and checks that each line that it took away was one that might go. */
  run(action) {
    const { page } = this;
    const before = { page: linesIn(page.state.files), disk: linesIn(page.disk) };
    ACTIONS[action.name](this, action);
    const [inPage, onDisk] = [linesIn(page.state.files), linesIn(page.disk)];
    const lost = [
      ...missingFrom(onDisk, before.disk),
      ...missingFrom(new Set([...inPage, ...onDisk]), before.page),
    ];
    expect(lost.filter((line) => !this.givenUp.has(line) && !this.goneFromDisk.has(line))).toEqual(
      [],
    );
    const all = [...page.state.files.values()].flatMap(({ text }) => linesOf(text));
    for (const line of all.filter((one, at) => all.indexOf(one) !== at)) this.copied.add(line);
    for (const line of missingFrom(before.page, inPage)) {
      if (!this.copied.has(line)) this.givenUp.delete(line);
    }
    // When the page says "Saved to disk", following the disk leaves no difference.
    if (page.unsaved.length > 0) return;
    expect(textsOf(followDisk(page.state, page.seen).files)).toEqual(textsOf(page.seen));
  }
}

const ACTIONS = {
  type(model, { path, ...edit }) {
    const text = model.edited(model.page.inPage(path), edit, 'user');
    model.step(path, () => model.page.change({ [path]: text }));
  },
  delete(model, { path }) {
    if (model.page.inPage(path) !== null)
      model.step(path, () => model.page.change({ [path]: null }));
  },
  move(model, { path, index }) {
    const { page } = model;
    const free = PATHS.filter((other) => page.inPage(other) === null);
    if (page.inPage(path) === null || free.length === 0) return;
    page.change({ [path]: null, [pick(free, index)]: page.inPage(path) });
    model.steps.set(page.state.history.undo.at(-1).id, { added: [], undo: [], redo: [] });
  },
  writeOnDisk(model, { path, ...edit }) {
    if (SERVED.includes(path))
      model.changeDisk(path, model.edited(model.page.onDisk(path), edit, 'disk'));
  },
  deleteOnDisk: (model, { path }) => model.changeDisk(path, null),
  poll: ({ page }) => page.poll(),
  reload: ({ page }) => page.reload(),
  undo: (model) => model.go('undo'),
  redo: (model) => model.go('redo'),
  undoInFile: (model, { path }) => model.go('undo', { path }),
  redoInFile: (model, { path }) => model.go('redo', { path }),
  undoByToast: (model, { index }) => model.go('undo', { id: pick([...model.steps.keys()], index) }),
  save: ({ page }) => page.save(),
  confirmDeletions: ({ page }) =>
    page.write(page.unsaved.filter(({ kind }) => kind === 'deletion')),
  discard(model, { index }) {
    const entry = pick(model.page.unsaved, index);
    if (entry) model.step(entry.path, () => model.page.discard(entry));
  },
  takeDisksSide(model) {
    model.page.poll();
    const clash = model.page.unsaved.find(({ kind }) => kind === 'clash');
    if (clash) model.step(clash.path, () => model.page.discard(clash));
    model.page.poll();
  },
  overwrite({ page, goneFromDisk }) {
    const clash = page.unsaved.find(({ kind }) => kind === 'clash');
    if (!clash) return;
    const shownInRed = missingFrom(new Set(linesOf(clash.mine?.text)), linesOf(clash.onDisk?.text));
    for (const line of shownInRed) goneFromDisk.add(line);
    page.write([clash]);
  },
};

const COMMON = ['type', 'writeOnDisk', 'takeDisksSide', 'undo', 'save'];

const action = fc.record({
  name: fc.constantFrom(...Object.keys(ACTIONS), ...COMMON, ...COMMON),
  path: fc.constantFrom(SERVED[0], SERVED[0], ...PATHS),
  line: fc.nat(3),
  adds: fc.boolean(),
  index: fc.nat(5),
});

test('edits, disk changes, undos and saves lose no line that the user did not give up', () => {
  fc.assert(
    fc.property(fc.array(fc.noBias(action), { maxLength: 60, size: 'max' }), (actions) => {
      const model = new Model();
      for (const next of actions) model.run(next);
    }),
  );
});
