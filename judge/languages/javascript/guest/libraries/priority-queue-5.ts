import { priorityQueues } from './both-versions.ts';

export default priorityQueues(5);
