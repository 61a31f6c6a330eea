/** The environment variables that set up each model's server. */
export const VARIABLES = {
  jev: { url: 'TYPESAFE_BASE_URL', model: 'TYPESAFE_DEFAULT_MODEL', key: 'TYPESAFE_API_KEY' },
  llm: { url: 'JEZW_ESCALER_URL', model: 'JEZW_ESCALER_MODEL', key: 'JEZW_ESCALER_API_KEY' },
} as const;

export const CHAT_VARIABLES = {
  timeout_s: 'JEZW_ESCALER_TIMEOUT_S',
  screenshots: 'JEZW_ESCALER_SCREENSHOTS',
} as const;

/** Set for a run's `--escalate-cmd`, so that `jevw escaler` marks its decision as a model's. */
export const IN_RUN = 'JEVW_ESCALATION';
