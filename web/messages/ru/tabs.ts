import type { tabWords } from '../en/tabs.ts';
import type { Translation } from '../index.ts';

export default {
  preview: 'Страница',
  routes: 'Маршруты',
  files: 'Файлы',
  orders: 'Порядки',
  real: 'Настоящий браузер',
  compare: 'Сравнение',
} satisfies Translation<typeof tabWords>;
