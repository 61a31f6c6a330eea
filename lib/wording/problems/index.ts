import { ACT_PROBLEMS } from './acts';
import { BROWSER_PROBLEMS } from './browsers';
import { COMMAND_PROBLEMS } from './commands';
import { FLOW_PROBLEMS } from './flows';
import { GATE_PROBLEMS } from './gates';
import { GOAL_PROBLEMS, PROOF_PROBLEMS } from './goals';
import { LIST_PROBLEMS } from './lists';
import { MEANING_PROBLEMS } from './meaning';
import { MODEL_PROBLEMS } from './models';
import { REQUEST_PROBLEMS } from './requests';
import { ROW_PROBLEMS } from './rows';
import { RUN_PROBLEMS } from './runs';
import { SHEET_PROBLEMS } from './sheets';
import { STEP_PROBLEMS } from './steps';
import { TAB_PROBLEMS } from './tabs';
import { WRITE_PROBLEMS } from './writes';

export const PROBLEMS = {
  ...ACT_PROBLEMS,
  ...BROWSER_PROBLEMS,
  ...COMMAND_PROBLEMS,
  ...FLOW_PROBLEMS,
  ...GATE_PROBLEMS,
  ...GOAL_PROBLEMS,
  ...PROOF_PROBLEMS,
  ...LIST_PROBLEMS,
  ...MEANING_PROBLEMS,
  ...MODEL_PROBLEMS,
  ...REQUEST_PROBLEMS,
  ...ROW_PROBLEMS,
  ...RUN_PROBLEMS,
  ...SHEET_PROBLEMS,
  ...STEP_PROBLEMS,
  ...TAB_PROBLEMS,
  ...WRITE_PROBLEMS,
};
