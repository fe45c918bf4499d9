import type { Theme } from 'vitepress';
import theme from 'vitepress/theme-without-fonts';
import { RunningExample } from './running-example.ts';
import './style.css';

export default {
  extends: theme,
  enhanceApp: ({ app }) => void app.component('RunningExample', RunningExample),
} satisfies Theme;
