// One process for all the skills: the quickest way to use a validator that takes one at a time.
import { readdirSync } from 'node:fs';
import { validate } from 'skills-ref';

const [folder] = process.argv.slice(2);
for (const name of readdirSync(folder)) {
  for (const error of await validate(`${folder}/${name}`)) console.log(name, error);
}
