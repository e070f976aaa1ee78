import { FilePenLine, FlaskConical, Layers, ShieldCheck } from 'lucide-react';

export const VIEWS = [
  {
    id: 'editor',
    label: 'Editor',
    icon: FilePenLine,
    question: 'Will this file load, and as what?',
  },
  { id: 'resolve', label: 'Resolve', icon: Layers, question: 'Which definition wins, and why?' },
  {
    id: 'sandbox',
    label: 'Sandbox',
    icon: FlaskConical,
    question: 'What can this sub-agent really do?',
  },
  { id: 'audit', label: 'Audit', icon: ShieldCheck, question: 'What can everything here do?' },
] as const;

export type ViewId = (typeof VIEWS)[number]['id'];
