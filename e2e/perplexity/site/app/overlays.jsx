import * as Dialog from '@radix-ui/react-dialog';
import { useState } from 'react';
import { IconButton } from './icon';
import { update, useStore } from './store';
import { useWords } from './words';

export function QuotaAlert() {
  const t = useWords();
  return (
    useStore().notice === 'quota' && (
      <div role="alert" className="row spread">
        <span>{t('Search limit reached. Try again later.')}</span>
        <button type="button">{t('Upgrade to Pro')}</button>
      </div>
    )
  );
}

export function Cover() {
  const t = useWords();
  const { overlay } = useStore().options;
  const [dismissed, setDismissed] = useState(() => localStorage.getItem('dismissed'));
  const dismiss = () => {
    localStorage.setItem('dismissed', overlay);
    setDismissed(overlay);
  };
  if (!overlay || overlay === dismissed) {
    return null;
  }
  if (overlay === 'promotion') {
    return (
      <div role="dialog" aria-label="Try a more powerful model" className="cover">
        <p>Try a more powerful model</p>
        <button type="button">{t('Upgrade to Pro')}</button>
        <IconButton label="Close" icon="x" onClick={dismiss} />
      </div>
    );
  }
  return (
    <div role="dialog" aria-label="Cookie Policy" data-testid="consent-dialog" className="cover">
      <p>This site uses cookies.</p>
      {['Accept all', 'Only necessary'].map((label) => (
        <button key={label} type="button" onClick={dismiss}>
          {t(label)}
        </button>
      ))}
    </div>
  );
}

export function Modal({ title, onClose, children, ...rest }) {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="backdrop" />
        <Dialog.Content className="modal" aria-describedby={undefined} {...rest}>
          <Dialog.Title>{title}</Dialog.Title>
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

export function LoginModal() {
  const t = useWords();
  const close = () => update({ notice: '' });
  return (
    useStore().notice === 'signed-out' && (
      <Modal title={t('Sign In')} data-testid="login-modal" onClose={close}>
        <input type="email" aria-label="Email" />
        <IconButton label="Close" icon="x" onClick={close} />
      </Modal>
    )
  );
}
