import { useEffect, useLayoutEffect, useRef, useState } from 'react';
import { Answer } from './answer';
import { Question } from './question';
import { state, useOptions } from './store';

const GUESSED_HEIGHTS = [70, 700];
const OVERSCAN = 300;

/**
 * A flat run of blocks, two a turn. Those far from the viewport are empty boxes of their last
 * height, so an answer can be there without its question.
 */
export function Turns({ turns, onSources }) {
  const { virtualised } = useOptions();
  const list = useRef();
  const heights = useRef([]);
  const loaded = useRef(turns.length);
  const fromTop = state.options.opensAt === 'top' && turns.length === loaded.current;
  const [scrolled, setScrolled] = useState();
  const anchor = fromTop ? 0 : (turns.length - 1) * 2;
  const near =
    scrolled?.count === turns.length ? scrolled : { first: anchor - 1, last: anchor + 2 };

  useLayoutEffect(() => {
    list.current.children[anchor].scrollIntoView();
  }, [anchor]);

  useEffect(() => {
    const scroller = list.current.closest('.scrollable-container');
    const measure = () => {
      const boxes = [...list.current.children].map((child) => child.getBoundingClientRect());
      heights.current = boxes.map(({ height }) => height);
      const isNear = ({ top, bottom }) => bottom > -OVERSCAN && top < innerHeight + OVERSCAN;
      const [first, last] = [boxes.findIndex(isNear), boxes.findLastIndex(isNear)];
      setScrolled({ first, last, count: boxes.length / 2 });
    };
    scroller.addEventListener('scroll', measure);
    return () => scroller.removeEventListener('scroll', measure);
  }, []);

  const blocks = turns.flatMap((turn, index) => {
    const box = (part, content) => {
      const place = index * 2 + part;
      const shown = !virtualised || (place >= near.first && place <= near.last);
      const height = heights.current[place] ?? GUESSED_HEIGHTS[part];
      return (
        <div key={`${turn.uuid}-${part}`} style={shown ? undefined : { height }}>
          {shown && content}
        </div>
      );
    };
    const last = index === turns.length - 1;
    return [
      box(0, <Question turn={turn} index={index} />),
      box(1, <Answer turn={turn} index={index} last={last} onSources={() => onSources(index)} />),
    ];
  });
  return (
    <div ref={list} className="turns">
      {blocks}
    </div>
  );
}
