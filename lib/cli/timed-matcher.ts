import { createContext, Script } from 'node:vm';
import { type Matcher, matchingLines } from '../sandbox/matcher';

const script = new Script('match()');
const context = createContext();

/** A script's timeout is the one way to cut off a regular expression without another thread. */
export const timedMatcher: Matcher = async (job, timeout) => {
  context.match = () => matchingLines(job);
  try {
    return script.runInContext(context, { timeout });
  } catch {
    return null;
  }
};
