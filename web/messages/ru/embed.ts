import type { embedWords } from '../en/embed.ts';
import type { Translation } from '../index.ts';

export default {
  edit: 'Изменить',
  reset: 'Сбросить',
  open: 'Песочница',
  openAbout: 'Открыть этот шаг в песочнице Loopscope',
  order: (index, count, complete) => `Порядок ${index} из ${count}${complete ? '' : '+'}`,
  race: 'Порядок зависит от задержек. Показать следующий.',
  loadFailed: 'Часть примера не загрузилась. Проверьте соединение и обновите страницу.',
} satisfies Translation<typeof embedWords>;
