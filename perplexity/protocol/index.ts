// All that Node code needs. To keep the machine awake, call the engine's `keep_awake`.
export * from './ask';
export * from './failure';
export type { Gates } from './gates';
export * from './methods';
export * from './recipes';
export * from './shapes';
export * from './site-client';
