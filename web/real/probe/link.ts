import { type Command, HOOK, type ProbeSettings, type Report } from '../protocol.ts';

const keeper = parent;
const channel = new MessageChannel();
const listeners: ((command: Command) => void)[] = [];

const data = document.querySelector('script');
export const settings: ProbeSettings = JSON.parse(data?.text ?? '');
data?.remove();
document.currentScript?.remove();

/** The task that this queues belongs to the keeper's page, not to the snippet's. */
export function report(message: Report, transfer: Transferable[] = []) {
  keeper.postMessage({ [HOOK]: message }, '*', transfer);
}

export const onCommand = (listener: (command: Command) => void) => listeners.push(listener);

channel.port1.onmessage = ({ data }) => {
  for (const listener of listeners) listener(data);
};
report({ type: 'started' }, [channel.port2]);
