import { events } from '../web/libraries.ts';

const { Event, extendEvent } = events();

const zeros = (names: string) => Object.fromEntries(names.split(' ').map((name) => [name, 0]));
const modifiers = { altKey: false, ctrlKey: false, metaKey: false, shiftKey: false };

const UIEvent = extendEvent(Event, { view: null, detail: 0, which: 0 });
const MouseEvent = extendEvent(UIEvent, {
  ...modifiers,
  ...zeros('button buttons clientX clientY screenX screenY pageX pageY offsetX offsetY x y'),
  relatedTarget: null,
});

export const eventTypes = {
  UIEvent,
  MouseEvent,
  PointerEvent: extendEvent(MouseEvent, { pointerId: 0, pointerType: '', isPrimary: false }),
  KeyboardEvent: extendEvent(UIEvent, {
    ...modifiers,
    ...zeros('keyCode charCode location'),
    key: '',
    code: '',
    repeat: false,
    isComposing: false,
  }),
  InputEvent: extendEvent(UIEvent, { data: null, inputType: '', isComposing: false }),
  FocusEvent: extendEvent(UIEvent, { relatedTarget: null }),
  SubmitEvent: extendEvent(Event, { submitter: null }),
  ErrorEvent: extendEvent(Event, { message: '', filename: '', lineno: 0, colno: 0, error: undefined }),
  PromiseRejectionEvent: extendEvent(Event, { promise: undefined, reason: undefined }),
  ProgressEvent: extendEvent(Event, { lengthComputable: false, loaded: 0, total: 0 }),
  HashChangeEvent: extendEvent(Event, { oldURL: '', newURL: '' }),
  PopStateEvent: extendEvent(Event, { state: null }),
  PageTransitionEvent: extendEvent(Event, { persisted: false }),
};
