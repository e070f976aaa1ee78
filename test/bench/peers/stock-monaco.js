import * as monaco from 'monaco-editor';

self.MonacoEnvironment = { getWorker: () => new Worker('editor.worker.js') };

const value = '---\nname: reviewer\ndescription: Reviews a change.\n---\n\nYou review code.\n';
monaco.editor.create(document.querySelector('main'), { value, language: 'markdown' });
