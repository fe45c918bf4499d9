// An example's page in a frame. It exists only while on screen, since a browser allows few WebGL contexts.
import { defineComponent, h, onMounted, onUnmounted, ref } from 'vue';
import { fragmentFor } from '../../../demos/shared/link.js';

interface Props {
  name: string;
  /** The example's text, if that is an effect file. */
  effect?: string;
  onlyPrints: boolean;
}

export const RunningExample = defineComponent(
  (props: Props) => {
    const figure = ref<HTMLElement>();
    const onScreen = ref(false);
    const stopped = ref(false);
    const fragment = ref<string>();

    let observer: IntersectionObserver;
    onMounted(async () => {
      observer = new IntersectionObserver((changes) => (onScreen.value = changes.at(-1)!.isIntersecting));
      observer.observe(figure.value!);
      if (props.effect) fragment.value = await fragmentFor(props.effect, {});
    });
    onUnmounted(() => observer.disconnect());

    const frame = () =>
      h('iframe', { src: `examples/${props.name}.html`, title: 'The example above, running' });
    const toggle = () => (stopped.value = !stopped.value);
    return () =>
      h(
        'figure',
        { ref: figure, class: ['running-example', { prints: props.onlyPrints }], 'data-name': props.name },
        [
          h('figcaption', [
            h('span', props.onlyPrints ? 'It prints' : 'Result'),
            fragment.value &&
              h('a', { href: `../playground/${fragment.value}`, target: '_self' }, 'Edit in the playground'),
            !props.onlyPrints && h('button', { onClick: toggle }, stopped.value ? 'Run' : 'Stop'),
          ]),
          h('div', onScreen.value && !stopped.value ? [frame()] : []),
        ],
      );
  },
  { props: ['name', 'effect', 'onlyPrints'] },
);
