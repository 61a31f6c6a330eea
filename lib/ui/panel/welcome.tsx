import { KeyRound, ReceiptText, ShieldCheck } from 'lucide-preact';

export function Welcome() {
  return (
    <section class="card active welcome" aria-labelledby="welcome-title">
      <h2 id="welcome-title">Say what to do, and jevw does it.</h2>
      <ul>
        <li class="row">
          <KeyRound />
          No key or account needed to start.
        </li>
        <li class="row">
          <ShieldCheck />
          It asks before paying or deleting.
        </li>
        <li class="row">
          <ReceiptText />
          Every step is checked and leaves a receipt.
        </li>
      </ul>
      <p class="muted">While it works, Chrome shows a bar saying that jevw is debugging it.</p>
    </section>
  );
}
