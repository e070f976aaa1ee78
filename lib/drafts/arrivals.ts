/** Shows what was found. It is apart from the search, which a later one may overtake. */
export type Show = () => void;

/** Decides which of several searches for a workspace to open gets the page: the latest. */
export class Arrivals {
  /** False until the first search has ended. */
  hasArrived = false;
  private latest = 0;

  /** `loads` counts the workspaces that the page has loaded, by whatever means. */
  constructor(
    private readonly loads: () => number,
    private readonly onArrival: () => void,
  ) {}

  async settle(search: Promise<Show | null>): Promise<void> {
    const arrival = ++this.latest;
    const loads = this.loads();
    const show = await search;
    if (arrival !== this.latest) return;
    this.hasArrived = true;
    if (loads === this.loads()) show?.();
    this.onArrival();
  }

  /** No search that is under way will be shown. */
  cancel(): void {
    this.latest++;
  }
}
