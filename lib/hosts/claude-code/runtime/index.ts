import { ruling } from '../../../model/evidence';
import type { Runtime } from '../../../model/runtime';
import { isExploreOrPlan } from '../built-ins';
import type { Options, Request, Traits } from '../options';
import { policy } from '../policy';
import { brief, confinementIn, mainContext } from './brief';
import { invoke } from './invoke';
import { tools } from './tools';

const SESSION_TOOL = ruling('documented', "It is among the session's tools.");

export const runtime: Runtime<Options, Request, Traits> = {
  tools,
  formerNames: new Map([['Task', 'Agent']]),
  // A path outside the project needs approval, and is not refused.
  pathLimits: { confinement: null },
  admit: ({ request }, running) => ({
    request: { ...request, running: request.running + running.length },
  }),
  inherited: ({ sessionModel, parentMode, depth }, isMain) => ({
    sessionModel,
    parentMode,
    depth: isMain ? 1 : depth + 1,
  }),
  brief,

  mainAgent: (request, scene) => ({
    model: request.sessionModel,
    policy: { ...policy({ agent: null, request, options: scene.options }), basis: SESSION_TOOL },
    context: mainContext(scene),
    ...confinementIn(request.parentMode),
  }),

  invoke,

  reply({ answer, status, number }, agent) {
    const label = status === 'out-of-turns' ? 'Final text, flagged as partial' : 'Final text';
    const isResumable = agent === null || !isExploreOrPlan(agent);
    return [
      { label, text: answer },
      { label: 'Id for resuming it', text: isResumable ? `agent-${number}` : '', isStandIn: true },
    ];
  },
};
