import type {
  Aim,
  FrameArgs,
  FrameMethod,
  FrameResult,
  InputFate,
  Refusal,
} from '../protocol/frame';
import { choosePredicate, type Predicate } from '../protocol/predicate';
import { aim, aimInSight, firstRung, lacksListener, spotOf } from './act/aim';
import { caretMark, takeKeyboard } from './act/caret';
import { drag, dragRoute } from './act/drag';
import { watchDrag } from './act/drag-result';
import { fieldKind, isDrawn } from './act/field-kind';
import { liftPoint } from './act/frame-point';
import { checkFresh } from './act/freshness';
import { Delivery, guardInput } from './act/guard';
import { identityOf, SWAPPED } from './act/identity';
import { pressKey } from './act/keyboard';
import { nativeOption, selectNative } from './act/native-select';
import { findOption, showsChoice } from './act/options';
import { activate, gestureSteps, isInField, leaveField, moveOnto } from './act/pointer';
import { readBack } from './act/read-back';
import { mainScroller, scrollerAround, scrollPage } from './act/scroll';
import { announceChange, fill, selectAll, typeSomeKeys } from './act/typing';
import { fileInputBeside, Upload } from './act/upload';
import { nextFrame, nextTask } from './dom/task';
import { focusedElement, holds } from './dom/tree';
import { readFacts } from './facts/read-facts';
import { outline } from './outline';
import { PageTools } from './page-tools';
import type { Picker } from './picker';
import { readPage } from './read/read-page';
import type { Recorder } from './record/recorder';
import { withSelectors } from './record/selectors';
import { ListReader } from './records/list-reader';
import { findModal } from './see/modal';
import { childFrames, pageText } from './see/page-text';
import { cornerOf, Picture } from './see/picture';
import { SentRows } from './see/sent-rows';
import { type Page, takeSnapshot } from './see/snapshot';
import { Survey } from './see/survey';
import { watchTooltip } from './see/tooltips';
import type { StopBar } from './stop-bar';
import { calm } from './watch/animations';

export type FrameHandlers = {
  [M in FrameMethod]: (args: FrameArgs[M]) => FrameResult<M> | Promise<FrameResult<M>>;
};

function scrollerOfPage(): Element {
  const survey = new Survey();
  return mainScroller(survey, findModal(survey));
}

/** A form's button is often disabled by a short timer, so that its value is still sent. */
const DISABLING_MS = 50;

export const GREETING = 'jevwGreeting';

/** Everything that the worker can ask of one document. */
export function frameHandlers(
  page: Page,
  predicates: readonly Predicate[],
  { bar, picker, recorder }: { bar: StopBar; picker: Picker; recorder: Recorder },
): FrameHandlers {
  const { registry, watcher } = page;
  const elementOf = (id: number) => registry.get(id).element;
  const isSwapped = (id: number) => identityOf(registry.get(id)).isSwapped();
  const predicateFor = (site?: string) =>
    window === top ? choosePredicate(predicates, site, location.href) : undefined;
  const clearWay = (aimed: Aim | Refusal) => {
    if ('point' in aimed) {
      bar.avoid(aimed.point);
    }
    return aimed;
  };
  const enter = async (id: number) => {
    const hasKeyboard = await selectAll(elementOf(id), { drawn: isDrawn(registry.get(id)) });
    return isSwapped(id) ? SWAPPED : hasKeyboard;
  };
  const sentRows = new SentRows();
  const lists = new ListReader(registry);
  const picture = new Picture(registry);
  const tools = new PageTools(registry);
  let toolResult: ReturnType<PageTools['call']> | undefined;
  let endGuard: (() => InputFate) | undefined;
  let dragResult: ReturnType<typeof watchDrag> | undefined;
  let upload: Upload | undefined;

  return {
    snapshot: async (wanted) => {
      const offered = wanted.tools && window === top ? await tools.rows(wanted.find) : [];
      const pinned = lists.takePinned();
      const { rows, ...rest } = await takeSnapshot(
        page,
        { ...wanted, pinned },
        predicateFor(wanted.site),
      );
      const marked = wanted.selectors ? withSelectors(rows, wanted.selectors, registry) : rows;
      return { ...rest, ...sentRows.changes([...marked, ...offered], wanted.since) };
    },
    text: ({ site }) => pageText(page.surveys.latest(), registry, predicateFor(site)),
    read: ({ site, whole }) => readPage(registry, { whole }, predicateFor(site)),
    lists: (query) => lists.read(query),
    aimAtList: (aim) => lists.aim(aim),
    facts: () => readFacts(registry),
    wall: ({ site }) => predicateFor(site)?.wall?.(),
    consult: ({ site, reader, args }) => {
      const read = predicateFor(site)?.readers?.[reader];
      if (!read) {
        throw new Error(`The site's predicate has no reader "${reader}".`);
      }
      return read(args as never);
    },
    greet: ({ id, token }) => {
      (elementOf(id) as HTMLIFrameElement).contentWindow?.postMessage({ [GREETING]: token }, '*');
    },
    outline: ({ id, scrolls }) =>
      outline(id === undefined ? undefined : registry.find(id)?.face, { scrolls }),
    bar: ({ state }) => bar.show(state),
    pick: ({ ids }) => picker.offer(ids),
    record: ({ on }) => (on ? recorder.start() : recorder.stop()),
    size: () => {
      watcher.expectGrowth();
      watcher.watchRoots([]);
      return document.getElementsByTagName('*').length;
    },

    check: (args) =>
      args.row.role === 'tool'
        ? tools.check(args.id, args.row)
        : checkFresh(page, args, predicateFor(args.site)),
    aim: ({ id, hover }) => {
      const entry = registry.get(id);
      const aimed = clearWay(aim(entry, registry, { hover }));
      return 'refused' in aimed
        ? aimed
        : {
            ...aimed,
            firstRung: firstRung(entry),
            unheard: lacksListener(entry),
            inField: isInField(),
          };
    },
    lift: ({ id, point }) => clearWay(liftPoint(elementOf(id), point)),
    paint: async () => {
      await nextFrame();
      await nextFrame();
    },

    approach: async ({ id, rung }) => {
      const entry = registry.get(id);
      if (rung === 1) {
        leaveField(entry);
      } else if (rung === 2) {
        moveOnto(spotOf(entry));
      }
      await calm(watcher);
    },
    arm: ({ id }) => {
      watcher.arm(id === undefined ? undefined : registry.get(id).face);
      upload?.awaitChooser();
    },
    seen: () => watcher.seen(),
    calm: async (when) => ({ moving: await calm(watcher, when), seen: watcher.seen() }),
    disarm: () => {
      watcher.act = undefined;
      upload = undefined;
    },
    picturesSized: () =>
      [...document.images].every((each) => each.complete || (each.width > 0 && each.height > 0)),
    idleness: () => watcher.idleness(),
    guard: ({ id, input }) => {
      endGuard?.();
      endGuard = guardInput(input, id === undefined ? undefined : registry.get(id));
    },
    unguard: () => {
      const fate = endGuard?.() ?? 'unseen';
      endGuard = undefined;
      return fate;
    },

    point: async ({ id, gesture, rung }) => {
      const entry = registry.get(id);
      const spot = spotOf(entry);
      const delivery = new Delivery(entry);
      for (const step of rung === 1 ? [() => activate(entry)] : gestureSteps(gesture, spot)) {
        await watcher.cause(() => delivery.allowsPointer(spot.point) && step());
      }
      return delivery.fate;
    },
    shown: () =>
      [...new Survey().places.values()].filter(({ appearance }) => appearance.visible).length,
    tooltip: ({ id, hovered }) => watchTooltip(elementOf(id), { hovered }),
    focus: ({ id }) => takeKeyboard(elementOf(id)),
    caret: ({ id }) => ({
      onTarget: id !== undefined && holds(elementOf(id), focusedElement()),
      mark: caretMark(),
    }),
    key: ({ key }) => watcher.cause(() => pressKey(key)),

    field: async ({ id, value, secret }) => {
      const plan = fieldKind(registry.get(id), value, secret);
      const isPlain = 'kind' in plan && plan.kind === 'plain' && plan.text !== '';
      // A frame may be covered by the page around it, which only the worker can ask.
      const aimed = isPlain && window === top && aimInSight(registry.get(id), registry);
      return aimed && clearWay(aimed) ? { ...plan, entered: await enter(id) } : plan;
    },
    selectAll: ({ id }) => enter(id),
    fill: ({ id, text, method }) => fill(elementOf(id), text, method, watcher),
    someKeys: ({ id, text }) => typeSomeKeys(elementOf(id), text, watcher),
    afterFill: async ({ id, site, text }) => {
      // A mask often rewrites the text a task later.
      await nextTask();
      const field = elementOf(id) as HTMLElement;
      return watcher.cause(() => predicateFor(site)?.post_fill_js?.(field, text));
    },
    announceChange: ({ id }) => watcher.cause(() => announceChange(elementOf(id))),
    filled: ({ id, text }) => readBack(registry.get(id), text),

    nativeOption: ({ id, label }) => nativeOption(elementOf(id) as HTMLSelectElement, label),
    selectNative: async ({ id, label }) => {
      if (isSwapped(id)) {
        return SWAPPED;
      }
      await watcher.cause(() => selectNative(elementOf(id) as HTMLSelectElement, label));
    },
    findOption: (args) => findOption(elementOf(args.id), args, registry),
    chosen: ({ id, option, label }) => showsChoice(elementOf(id), elementOf(option), label),

    scroll: async ({ id, direction }) => {
      const scroller = () => (id === undefined ? scrollerOfPage() : scrollerAround(elementOf(id)));
      const moved = lists.scroll(direction) ?? scrollPage(scroller(), direction);
      // Scroll events and intersection observers, on which endless lists load, wait for a frame.
      await nextFrame();
      return moved;
    },
    dragRoute: ({ id, onto }) => {
      dragResult = watchDrag(registry.get(id), registry.get(onto));
      const route = dragRoute(registry.get(id), registry.get(onto));
      if ('to' in route) {
        bar.avoid(route.to);
      }
      return route;
    },
    dragResult: () => dragResult?.() ?? { moved: false, remarks: [] },
    drag: ({ id, onto }) => drag(registry.get(id), registry.get(onto), watcher),
    offerFile: ({ id, file, beside }) => {
      upload = new Upload(beside ? fileInputBeside(elementOf(id)) : elementOf(id), file, watcher);
      return upload.offer();
    },
    fileTaken: () => upload?.outcome ?? false,
    dropFile: () => upload?.drop() ?? false,
    pictureTexts: ({ forPrint }) => ({
      texts: picture.texts(forPrint),
      name: document.title || location.href,
      frames: childFrames(new Survey(), registry),
    }),
    conceal: ({ indexes }) => picture.conceal(indexes),
    reveal: () => picture.reveal(),
    pose: () => picture.pose(),
    view: () => ({ scale: devicePixelRatio, width: innerWidth, height: innerHeight }),
    corner: ({ id }) => cornerOf(elementOf(id)),
    spot: (point) => picture.spot(point),
    callTool: ({ id, input }) =>
      watcher.cause(() => {
        toolResult = tools.call(id, input);
      }),
    toolResult: () => toolResult,
    back: () => history.back(),
    forward: () => history.forward(),
    go: ({ url }) => location.assign(url),
    // A page that disables a form as it is sent enables it again at this event, as after Back.
    stayed: async () => {
      await new Promise((resolve) => setTimeout(resolve, DISABLING_MS));
      window.dispatchEvent(new PageTransitionEvent('pageshow'));
    },
  };
}
