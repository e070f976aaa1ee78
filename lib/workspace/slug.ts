import slugify from 'slugify';

/** Lower-case ASCII words joined by hyphens; `untitled` when nothing is left. */
export function slugOf(name: string): string {
  const isSlugAlready = /^[a-z\d]+(-[a-z\d]+)*$/.test(name);
  return isSlugAlready ? name : slugify(name, { lower: true, strict: true }) || 'untitled';
}
