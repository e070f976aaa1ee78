const PREFIX = 'project-';

/** A served project has one draft, which every launch and every tab shares. */
export function draftIdOf(projectId: string): string {
  return `${PREFIX}${projectId}`;
}

export function isProjectDraft(draftId: string): boolean {
  return draftId.startsWith(PREFIX);
}
