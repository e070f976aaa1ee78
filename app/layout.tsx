import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { THEME_SCRIPT } from '@/components/ui/theme';
import { withBasePath } from '@/lib/site';
import './globals.css';

export const metadata: Metadata = {
  title: { default: 'Rolecall', template: '%s · Rolecall' },
  description:
    'Find out whether a sub-agent or skill file loads, which definition wins, and what it can really do.',
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        {/* Not in the metadata, which is absent for a moment between pages: a browser then asks for favicon.ico. */}
        <link rel="icon" type="image/svg+xml" href={withBasePath('/icon.svg')} />
        <script>{THEME_SCRIPT}</script>
      </head>
      <body>{children}</body>
    </html>
  );
}
