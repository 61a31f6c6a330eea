import type { ComponentChildren } from 'preact';

interface Props {
  title: string;
  about: string;
  children: ComponentChildren;
}

export function Section({ title, about, children }: Props) {
  return (
    <section class="setting" aria-label={title}>
      <div class="field">
        <h2>{title}</h2>
        <p class="muted">{about}</p>
      </div>
      <div class="fields">{children}</div>
    </section>
  );
}
