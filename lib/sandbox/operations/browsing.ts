import type { ActionInputs, BrowserMove } from '../../model/runtime/action';
import type { Agent } from '../agent';
import { failure, Halt } from '../halt';
import { addressOf } from '../web';

const LINK = /\[([^[\]]+)\]\(([^()\s]+)\)/g;

function textAtAddress({ pages, briefing: { stopsAtGates } }: Agent, url: string): string {
  const page = pages.get(addressOf(url) ?? '');
  if (!page) throw failure(`The mock web has no page at \`${url}\`.`);
  if (page.gate && stopsAtGates) {
    const reason = `\`${url}\` is a ${page.gate} page. ${stopsAtGates.text}`;
    throw new Halt('stopped', reason, stopsAtGates);
  }
  return page.text;
}

export function fetchPage({ url, start = 0, length }: ActionInputs['fetch'], agent: Agent): string {
  return textAtAddress(agent, url).slice(start, length === undefined ? undefined : start + length);
}

function destinationOf(move: BrowserMove, agent: Agent): string {
  if (move !== null && move !== 'read' && 'open' in move) return move.open;
  const { address } = agent;
  if (move === 'read') {
    if (address === null) throw failure('The browser has no page open.');
    return address;
  }
  if (move !== null && address !== null) {
    const links = [...textAtAddress(agent, address).matchAll(LINK)];
    const target = links.find(([, text]) => text?.toLowerCase() === move.click.toLowerCase())?.[2];
    if (target) return addressOf(target, address) ?? target;
  }
  throw new Halt('unsimulated', 'The mock browser only opens pages, reads them and follows links.');
}

export function browse({ moves }: ActionInputs['browse'], agent: Agent): string {
  const texts = moves.map((move) => {
    const url = destinationOf(move, agent);
    const text = textAtAddress(agent, url);
    agent.address = url;
    return text;
  });
  return texts.join('\n\n');
}
