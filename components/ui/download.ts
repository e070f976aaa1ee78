/** Long enough for the browser to have started the download. */
const RELEASE_AFTER_MS = 60_000;

export function download(name: string, data: BlobPart): void {
  // With no type of its own, the browser would add an extension, or show the file as a page.
  const href = URL.createObjectURL(new Blob([data], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), RELEASE_AFTER_MS);
}
