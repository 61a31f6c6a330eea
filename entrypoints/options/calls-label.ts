export const CALLS_LABEL = 'Perplexity calls';
