/** The environment variables that set up each model's server. */
export const VARIABLES = {
  jev: { url: 'TYPESAFE_BASE_URL', model: 'TYPESAFE_DEFAULT_MODEL', key: 'TYPESAFE_API_KEY' },
  llm: { url: 'JEZW_ESCALER_URL', model: 'JEZW_ESCALER_MODEL', key: 'JEZW_ESCALER_API_KEY' },
} as const;
