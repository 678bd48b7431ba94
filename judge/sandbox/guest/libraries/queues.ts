import { Deque } from '@datastructures-js/deque';
import { Queue } from '@datastructures-js/queue';
import { packaged } from './library.ts';

export default packaged({ Queue, Deque }, '@datastructures-js/queue', '@datastructures-js/deque');
