import type { Element, Root } from 'hast';
import { type Components, toJsxRuntime } from 'hast-util-to-jsx-runtime';
import { toString as textOf } from 'hast-util-to-string';
import type { ReactNode } from 'react';
import { Fragment, jsx, jsxs } from 'react/jsx-runtime';
import { CopyButton } from '@/components/ui/copy-button';
import { EvidenceTag } from '@/components/ui/evidence-tag';
import { CodeLines } from './code-lines';
import { DocsLink } from './docs-link';
import { ExampleBlock } from './example-block';
import './prose.css';

interface NodeProps {
  node: Element;
  children: ReactNode;
}

function Anchor({ node, children }: NodeProps): ReactNode {
  return <DocsLink href={String(node.properties.href)}>{children}</DocsLink>;
}

function Heading({ node, children }: NodeProps): ReactNode {
  const Tag = node.tagName as 'h2' | 'h3';
  const id = String(node.properties.id);
  return (
    <Tag id={id}>
      <a href={`#${id}`}>{children}</a>
    </Tag>
  );
}

function Table({ children }: NodeProps): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard needs focus here to scroll it
    <div className="table-frame" tabIndex={0}>
      <table>{children}</table>
    </div>
  );
}

function CodeBlock({ node }: NodeProps): ReactNode {
  const code = node.children[0] as Element;
  const language = String(code.properties.className).replace('language-', '');
  return (
    <figure className="flex items-start rounded-lg border bg-panel">
      <div className="min-w-0 flex-1">
        <CodeLines code={textOf(code)} language={language} />
      </div>
      <CopyButton
        text={textOf(code).trimEnd()}
        variant="ghost"
        size="sm"
        className="mt-2.5 mr-1.5 noscript:hidden"
      />
    </figure>
  );
}

const components = {
  a: Anchor,
  h2: Heading,
  h3: Heading,
  table: Table,
  pre: CodeBlock,
  'evidence-tag': EvidenceTag,
  'example-block': ExampleBlock,
} as Partial<Components>;

export function Prose({ tree }: { tree: Root }): ReactNode {
  return (
    <div className="prose">
      {toJsxRuntime(tree, { Fragment, jsx, jsxs, components, passNode: true })}
    </div>
  );
}
