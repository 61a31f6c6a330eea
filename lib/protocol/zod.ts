import * as z from 'zod';

// zod probes for `eval` when it builds a schema, which MV3 reports as a policy violation.
z.config({ jitless: true });

export { z };
