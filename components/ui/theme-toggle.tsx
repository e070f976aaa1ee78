'use client';

import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { buttonClass } from './button-class';
import { toggleTheme } from './theme';

const LABEL = 'Switch between light and dark';

export function ThemeToggle(): ReactNode {
  return (
    <button
      type="button"
      aria-label={LABEL}
      title={LABEL}
      className={buttonClass({ variant: 'ghost', square: true })}
      onClick={toggleTheme}
    >
      <Moon className="dark:hidden" />
      <Sun className="hidden dark:block" />
    </button>
  );
}
