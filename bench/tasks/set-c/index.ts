import { beyondWords } from './beyond-words';
import { drills } from './drills';
import { errands } from './errands';

export const setC = { ...drills, ...errands, ...beyondWords };
