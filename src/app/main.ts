import { mount } from 'svelte';
import App from './App.svelte';

import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import './tokens.css';
import './base.css';

mount(App, { target: document.body });
