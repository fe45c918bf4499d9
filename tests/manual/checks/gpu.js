import { drawsOnAStage } from './stage.js';

export default { 'Simulating on the GPU': drawsOnAStage };
