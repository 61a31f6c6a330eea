import { stopAnswer } from './actions';
import { IconButton } from './icon';
import { useStore } from './store';

let clicks = 0;

export function SubmitSlot({ empty, ready, onSend }) {
  const { options, view, thread } = useStore();
  if (thread?.turns.at(-1).stop) {
    const label = options.stopKeepsLabel ? 'Submit' : 'Stop response (Esc)';
    return (
      <IconButton className="send" label={label} icon="player-stop-filled" onClick={stopAnswer} />
    );
  }
  if (empty && view === 'home') {
    return <IconButton className="send" label="Use voice mode" icon="wave-sine" />;
  }
  const clicked = ({ nativeEvent }) => {
    const ignores = {
      all: () => true,
      real: () => nativeEvent.isTrusted,
      first: () => ++clicks === 1,
    };
    if (!ignores[options.ignoreClicks]?.()) {
      onSend();
    }
  };
  return (
    <IconButton
      className="send"
      label="Submit"
      icon="arrow-up"
      disabled={!ready}
      onClick={clicked}
    />
  );
}
