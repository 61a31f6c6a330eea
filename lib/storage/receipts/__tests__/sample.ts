export const receipt = (run_id: string, fields = {}) => ({
  ...{ v: 1, run_id, step: 0, ts: '2026-01-02T10:00:00.000Z', cycle: 0, url: 'https://a.test/' },
  ...{ op: 'CLICK', target: 1, role: 'button', name: 'Save', value: null, source: 'local' },
  ...{ reason: null, confidence: 1, state_sig: 's', result: 'ok', rung: 1, effects: ['dom'] },
  ...{ duration_ms: 5, detail: null, pre_gate: null, escalated: false, ...fields },
});
