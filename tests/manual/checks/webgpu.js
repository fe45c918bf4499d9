import { drawsOnAStage } from './stage.js';

export default { 'The whole effect on the GPU': drawsOnAStage };
