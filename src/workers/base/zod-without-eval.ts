import { config } from 'zod';

// Must run before any schema is made, or zod's probe for eval reports a CSP violation.
config({ jitless: true });
