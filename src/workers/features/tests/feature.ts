import { defineFeature } from '../../core/feature.ts';
import { runTestsTool } from './run-tests-tool.ts';

export const testsFeature = defineFeature({ name: 'tests', tools: [runTestsTool] });
