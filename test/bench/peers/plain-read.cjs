// The floor for any checker: list the files and read each as text.
const { readdirSync, readFileSync } = require('node:fs');

function readAll(folder) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) readAll(path);
    else readFileSync(path, 'utf8');
  }
}

readAll(process.argv[2]);
