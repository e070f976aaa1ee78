import { ruling } from '../../../model/evidence';
import { narrowed } from '../../../model/policy';
import type { Runtime } from '../../../model/runtime';
import { isExploreOrPlan } from '../built-ins';
import { sessionModelOf } from '../models';
import { type Options, type Request, settingsOf, type Traits } from '../options';
import { listRulesOf, policy } from '../policy';
import { modelOfSessionAgent, sessionAgentIn } from '../spawn';
import { FORMER_NAMES } from '../tools';
import { brief, mainContext } from './brief';
import { invoke } from './invoke';
import { tools } from './tools';
import { usesOf } from './uses';

const SESSION_TOOL = ruling('documented', "It is among the session's tools.");

export const runtime: Runtime<Options, Request, Traits> = {
  tools,
  formerNames: FORMER_NAMES,
  // A path outside the project needs approval, and is not refused.
  pathLimits: { confinement: null },
  admit: ({ request }, running) => ({
    request: { ...request, running: request.running + running.length },
  }),
  inherited: ({ sessionModel, parentMode, depth }, { isMainAgent }) => ({
    sessionModel,
    parentMode,
    depth: isMainAgent ? 1 : depth + 1,
  }),
  usesOf,
  brief,

  mainAgent(request, scene) {
    const { options } = scene;
    const agent = sessionAgentIn(scene.agents, options);
    const sessionModel = modelOfSessionAgent(agent, request);
    const session = policy({ agent: null, request: { ...request, sessionModel }, options });
    return {
      model: sessionModelOf({ sessionModel }, options),
      policy: { ...narrowed(session, listRulesOf(agent ?? null)), basis: SESSION_TOOL },
      context: mainContext(scene),
      remarks: settingsOf(options).remarks,
    };
  },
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
