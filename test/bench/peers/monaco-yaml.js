import * as monaco from 'monaco-editor';
import { configureMonacoYaml } from 'monaco-yaml';

self.MonacoEnvironment = {
  getWorker: (_id, label) => new Worker(label === 'yaml' ? 'yaml.worker.js' : 'editor.worker.js'),
};

self.start = (schema, value) => {
  configureMonacoYaml(monaco, {
    schemas: [{ uri: 'inmemory://skill.json', fileMatch: ['*'], schema }],
  });
  const model = monaco.editor.createModel(value, 'yaml', monaco.Uri.parse('file:///skill.yaml'));
  monaco.editor.create(document.querySelector('main'), { model }).focus();
};
