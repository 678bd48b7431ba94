import { Deque } from '@datastructures-js/deque';
import { Queue } from '@datastructures-js/queue';
import { listAs } from '../items.ts';
import { packaged } from './library.ts';

listAs(Queue.prototype, (queue) => queue.toArray());
listAs(Deque.prototype, (deque) => deque.toArray());

export default packaged({ Queue, Deque }, '@datastructures-js/queue', '@datastructures-js/deque');
