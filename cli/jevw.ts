#!/usr/bin/env node
import { runPrecompiled } from './precompiled';

const args = process.argv.slice(2);
const bundle = args.some((arg) => /^(?:mcp$|--rows\b)/.test(arg))
  ? 'program-with-mcp.cjs'
  : 'program.cjs';
// Each command runs other functions, and so has compiled code of its own.
const [command = ''] = args;
const isWork = /^[a-z]+$/.test(command) && !args.includes('--help') && !args.includes('-h');
runPrecompiled(`${import.meta.dirname}/${bundle}`, isWork ? command : 'help');
