import type { ComponentChildren } from 'preact';
import logo from './logo.svg';

export function TopBar({ children }: { children: ComponentChildren }) {
  return (
    <header class="top-bar row spread">
      <h1 class="row">
        <img src={logo} alt="" width="22" height="22" />
        jevw
      </h1>
      {children}
    </header>
  );
}
