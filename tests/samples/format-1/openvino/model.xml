<?xml version="1.0"?>
<net name="onnx_Frontend_IR" version="11">
	<layers>
		<layer id="0" name="crops" type="Parameter" version="opset1">
			<data shape="?,64,64,3" element_type="u8" />
			<output>
				<port id="0" precision="U8" names="crops">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="val_351" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_351" />
			</output>
		</layer>
		<layer id="2" name="val_300" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_300" />
			</output>
		</layer>
		<layer id="3" name="model.backbone.vit.cls_token" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="8" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.cls_token">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="4" name="ShapeOf_2" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="5" name="Constant_3" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="Constant_4" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="Constant_5" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="Constant_7" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="node_Shape_0" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_0">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="val_160" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" names="val_160">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="node_Concat_13" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_13">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="12" name="node_expand" type="Broadcast" version="opset3">
			<data mode="bidirectional" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="expand">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="13" name="node__to_copy" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="U8">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="_to_copy">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="14" name="Constant_9" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="216" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="15" name="node_permute" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="permute">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="val_1" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="248" size="8" />
			<output>
				<port id="0" precision="I64" names="val_1">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="val_2" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="256" size="8" />
			<output>
				<port id="0" precision="I64" names="val_2">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="node_flip" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="flip">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="model.data_preprocessor.mean" type="Const" version="opset1">
			<data element_type="f32" shape="3, 1, 1" offset="264" size="12" />
			<output>
				<port id="0" precision="FP32" names="model.data_preprocessor.mean">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="node_sub_3" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_3">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="model.data_preprocessor.std" type="Const" version="opset1">
			<data element_type="f32" shape="3, 1, 1" offset="276" size="12" />
			<output>
				<port id="0" precision="FP32" names="model.data_preprocessor.std">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="node_div" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>3</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="23" name="model.backbone.vit.patch_embed.proj.weight" type="Const" version="opset1">
			<data element_type="f32" shape="48, 3, 8, 8" offset="288" size="36864" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.patch_embed.proj.weight">
					<dim>48</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="node_conv2d/WithoutBiases" type="Convolution" version="opset1">
			<data strides="8, 8" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="25" name="model.backbone.vit.patch_embed.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="37152" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.patch_embed.proj.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="26" name="Constant_24" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="27" name="ShapeOf_30" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="ShapeOf_22" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="ShapeOf_23" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="Constant_25" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37344" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="Subtract_26" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="Broadcast_27" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="Concat_31" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="Reshape_32" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="node_conv2d" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="val_378" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="37352" size="24" />
			<output>
				<port id="0" precision="I64" names="val_378">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="node_Reshape_431" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="Constant_36" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="37376" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="node_transpose" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="node_cat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="cat">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="model.backbone.vit.pos_embed" type="Const" version="opset1">
			<data element_type="f32" shape="1, 65, 48" offset="37400" size="12480" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.pos_embed">
					<dim>1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="node_add_42" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_42">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="Constant_50" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="248" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="44" name="Constant_49" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="45" name="Constant_48" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="46" name="Range_51" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="47" name="MVN_52" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="model.backbone.vit.blocks.0.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="49880" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.norm1.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="Multiply_60" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="50" name="model.backbone.vit.blocks.0.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="50072" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.norm1.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="node_layer_norm" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="node_layer_norm_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="50264" size="192" />
			<output>
				<port id="0" precision="FP32" names="node_layer_norm_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="node_layer_norm_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="node_layer_norm_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="Constant_71" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="50456" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="55" name="Constant_74" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="50460" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="56" name="Constant_66" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="50464" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="57" name="Constant_67" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="50468" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="58" name="FakeQuantize_75" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="QuantizeLinear_node_layer_norm_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_layer_norm_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="60" name="Convert_78" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="zero_point_node_layer_norm_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="50472" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_layer_norm_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="62" name="Convert_77" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="63" name="Subtract_79" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="scale_node_layer_norm_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="50476" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_layer_norm_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="65" name="DequantizeLinear_node_layer_norm_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_node_layer_norm_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="q_output_val_16_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 144" offset="50480" size="6912" />
			<output>
				<port id="0" precision="I8" names="q_output_val_16_1">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="Convert_89" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="zero_point_val_16_1" type="Const" version="opset1">
			<data element_type="i8" shape="144" offset="57392" size="144" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_16_1">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="69" name="Convert_84" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="70" name="Constant_87" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="57536" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="Reshape_88" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>144</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="72" name="Subtract_90" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="scale_val_16_1" type="Const" version="opset1">
			<data element_type="f32" shape="144" offset="57552" size="576" />
			<output>
				<port id="0" precision="FP32" names="scale_val_16_1">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="Constant_85" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="57536" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="Reshape_86" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>144</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="DequantizeLinear_val_16_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_val_16_1">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="node_MatMul_15" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_17">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="model.backbone.vit.blocks.0.attn.qkv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="144" offset="58128" size="576" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.attn.qkv.bias">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="79" name="node_linear" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>144</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="80" name="val_379" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="58704" size="40" />
			<output>
				<port id="0" precision="I64" names="val_379">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="81" name="node_Reshape_435" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>144</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="82" name="Constant_97" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="58744" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="node_permute_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="permute_1">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="val_25" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" names="val_25">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="Constant_100" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="ShapeOf_101" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="Broadcast_102" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="node_Slice_26" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_28">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="node_unbind__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="val_61" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="58784" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_61">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="node_Mul_60" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_62">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="92" name="val_31" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37344" size="8" />
			<output>
				<port id="0" precision="I64" names="val_31">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="Constant_109" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="94" name="ShapeOf_110" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="Broadcast_111" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="node_Slice_31" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_33">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="node_unbind__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_1">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="node_Shape_45" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_47">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="val_51" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="58792" size="8" />
			<output>
				<port id="0" precision="I64" names="val_51">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="Constant_137" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="ShapeOf_138" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="102" name="Broadcast_139" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="Constant_143" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="104" name="node_Slice_50" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_52">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="val_163" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="58800" size="8" />
			<output>
				<port id="0" precision="I64" names="val_163">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="Constant_128" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="ShapeOf_129" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="Broadcast_130" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="Constant_134" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="node_Slice_48" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_50">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="node_Concat_54" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_56">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="node_Reshape_55" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_57">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="Constant_155" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="37376" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="114" name="node_Transpose_56" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_58">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>65</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="Constant_145" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="ShapeOf_146" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="Broadcast_147" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="Constant_151" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="node_Slice_52" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_54">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="node_Concat_57" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_59">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="node_Reshape_58" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>65</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_60">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>65</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="node_Mul_63" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>65</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_65">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>65</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="node_MatMul_64" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>65</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_66">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>65</dim>
				</port>
			</output>
		</layer>
		<layer id="124" name="node_Softmax_65" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>65</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="val_67">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>65</dim>
				</port>
			</output>
		</layer>
		<layer id="125" name="val_35" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="58808" size="8" />
			<output>
				<port id="0" precision="I64" names="val_35">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="Constant_118" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="ShapeOf_119" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="Broadcast_120" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="node_Slice_35" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_37">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="node_unbind__2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_2">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="node_scaled_dot_product_attention" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>65</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="scaled_dot_product_attention">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="Constant_165" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="58816" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="node_transpose_1" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="val_380" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="58848" size="24" />
			<output>
				<port id="0" precision="I64" names="val_380">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="135" name="node_Reshape_438" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_2">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="node_Reshape_438_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="58872" size="192" />
			<output>
				<port id="0" precision="FP32" names="node_Reshape_438_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="137" name="node_Reshape_438_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="node_Reshape_438_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="Constant_178" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="59064" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="139" name="Constant_181" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="59068" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="140" name="Constant_173" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="50464" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="141" name="Constant_174" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="50468" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="142" name="FakeQuantize_182" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="QuantizeLinear_node_Reshape_438_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_Reshape_438_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="Convert_185" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="145" name="zero_point_node_Reshape_438_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="59072" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_Reshape_438_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="146" name="Convert_184" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="147" name="Subtract_186" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="scale_node_Reshape_438_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="59076" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_Reshape_438_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="149" name="DequantizeLinear_node_Reshape_438_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_node_Reshape_438_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="q_output_val_73_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 48" offset="59080" size="2304" />
			<output>
				<port id="0" precision="I8" names="q_output_val_73_1">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="Convert_196" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="zero_point_val_73_1" type="Const" version="opset1">
			<data element_type="i8" shape="48" offset="61384" size="48" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_73_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="Convert_191" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="Constant_194" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="61432" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="Reshape_195" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="Subtract_197" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="scale_val_73_1" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="61448" size="192" />
			<output>
				<port id="0" precision="FP32" names="scale_val_73_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="158" name="Constant_192" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="61432" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="Reshape_193" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="DequantizeLinear_val_73_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_val_73_1">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="node_MatMul_72" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_74">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="model.backbone.vit.blocks.0.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="61640" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.attn.proj.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="node_linear_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="model.backbone.vit.blocks.0.ls1.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="61832" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.ls1.gamma">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="node_mul_61" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_61">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="node_add_103" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_103">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="167" name="Constant_209" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="248" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="168" name="Constant_208" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="169" name="Constant_207" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="170" name="Range_210" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="MVN_211" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="model.backbone.vit.blocks.0.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="62024" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.norm2.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="Multiply_219" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="model.backbone.vit.blocks.0.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="62216" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.norm2.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="node_layer_norm_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="node_layer_norm_1_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="62408" size="192" />
			<output>
				<port id="0" precision="FP32" names="node_layer_norm_1_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="node_layer_norm_1_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="node_layer_norm_1_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="Constant_230" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="62600" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="179" name="Constant_233" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="62604" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="180" name="Constant_225" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="50464" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="181" name="Constant_226" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="50468" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="182" name="FakeQuantize_234" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="QuantizeLinear_node_layer_norm_1_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_layer_norm_1_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="Convert_237" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="zero_point_node_layer_norm_1_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="50472" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_layer_norm_1_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="186" name="Convert_236" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="187" name="Subtract_238" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="scale_node_layer_norm_1_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="62608" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_layer_norm_1_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="189" name="DequantizeLinear_node_layer_norm_1_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_node_layer_norm_1_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="190" name="q_output_val_77_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 96" offset="62612" size="4608" />
			<output>
				<port id="0" precision="I8" names="q_output_val_77_1">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="191" name="Convert_248" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="192" name="zero_point_val_77_1" type="Const" version="opset1">
			<data element_type="i8" shape="96" offset="67220" size="96" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_77_1">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="Convert_243" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="Constant_246" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="67320" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="Reshape_247" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="Subtract_249" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="scale_val_77_1" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="67336" size="384" />
			<output>
				<port id="0" precision="FP32" names="scale_val_77_1">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="Constant_244" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="67320" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="Reshape_245" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="DequantizeLinear_val_77_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_val_77_1">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="201" name="node_MatMul_74" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_78">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="202" name="model.backbone.vit.blocks.0.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="67720" size="384" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.mlp.fc1.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="203" name="node_linear_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_2">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="204" name="node_gelu" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="gelu">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="node_gelu_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="68104" size="384" />
			<output>
				<port id="0" precision="FP32" names="node_gelu_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="node_gelu_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="node_gelu_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="Constant_264" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="68488" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="208" name="Constant_267" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="68492" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="209" name="Constant_259" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="50464" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="210" name="Constant_260" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="50468" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="211" name="FakeQuantize_268" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="212" name="QuantizeLinear_node_gelu_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_gelu_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="Convert_271" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="214" name="zero_point_node_gelu_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="68496" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_gelu_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="215" name="Convert_270" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="216" name="Subtract_272" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="scale_node_gelu_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="68500" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_gelu_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="218" name="DequantizeLinear_node_gelu_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_node_gelu_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="q_output_val_79_1" type="Const" version="opset1">
			<data element_type="i8" shape="96, 48" offset="68504" size="4608" />
			<output>
				<port id="0" precision="I8" names="q_output_val_79_1">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="Convert_282" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="zero_point_val_79_1" type="Const" version="opset1">
			<data element_type="i8" shape="48" offset="61384" size="48" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_79_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="Convert_277" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="223" name="Constant_280" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="61432" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="224" name="Reshape_281" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="Subtract_283" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="226" name="scale_val_79_1" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="73112" size="192" />
			<output>
				<port id="0" precision="FP32" names="scale_val_79_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="Constant_278" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="61432" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="Reshape_279" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="DequantizeLinear_val_79_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_val_79_1">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="node_MatMul_76" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_80">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="model.backbone.vit.blocks.0.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="73304" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.mlp.fc2.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="node_linear_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_3">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="233" name="model.backbone.vit.blocks.0.ls2.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="73496" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.ls2.gamma">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="234" name="node_mul_74" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_74">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="235" name="node_add_128" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_128">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="236" name="Constant_295" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="248" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="237" name="Constant_294" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="238" name="Constant_293" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="239" name="Range_296" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="MVN_297" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="model.backbone.vit.blocks.1.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="73688" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.norm1.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="Multiply_305" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="model.backbone.vit.blocks.1.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="73880" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.norm1.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="node_layer_norm_2" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_2">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="245" name="node_layer_norm_2_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="74072" size="192" />
			<output>
				<port id="0" precision="FP32" names="node_layer_norm_2_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="node_layer_norm_2_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="node_layer_norm_2_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="247" name="Constant_316" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="74264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="248" name="Constant_319" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="74268" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="249" name="Constant_311" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="50464" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="250" name="Constant_312" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="50468" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="251" name="FakeQuantize_320" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="QuantizeLinear_node_layer_norm_2_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_layer_norm_2_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="Convert_323" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="zero_point_node_layer_norm_2_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="74272" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_layer_norm_2_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="255" name="Convert_322" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="256" name="Subtract_324" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="257" name="scale_node_layer_norm_2_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="74276" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_layer_norm_2_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="258" name="DequantizeLinear_node_layer_norm_2_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_node_layer_norm_2_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="259" name="q_output_val_83_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 144" offset="74280" size="6912" />
			<output>
				<port id="0" precision="I8" names="q_output_val_83_1">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="Convert_334" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="zero_point_val_83_1" type="Const" version="opset1">
			<data element_type="i8" shape="144" offset="57392" size="144" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_83_1">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="Convert_329" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="Constant_332" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="57536" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="Reshape_333" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>144</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="Subtract_335" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="scale_val_83_1" type="Const" version="opset1">
			<data element_type="f32" shape="144" offset="81192" size="576" />
			<output>
				<port id="0" precision="FP32" names="scale_val_83_1">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="267" name="Constant_330" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="57536" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="Reshape_331" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>144</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="269" name="DequantizeLinear_val_83_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_val_83_1">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="node_MatMul_78" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_84">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="model.backbone.vit.blocks.1.attn.qkv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="144" offset="81768" size="576" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.attn.qkv.bias">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="node_linear_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>144</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>144</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_4">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="node_Reshape_441" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>144</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_3">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="Constant_341" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="58744" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="node_permute_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>5</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="permute_2">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="Constant_343" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="ShapeOf_344" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="278" name="Broadcast_345" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="279" name="node_Slice_89" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_95">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="280" name="node_unbind_1__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_3">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="281" name="node_Mul_120" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_126">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="Constant_351" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="ShapeOf_352" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="Broadcast_353" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="node_Slice_93" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_99">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="node_unbind_1__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_4">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="node_Shape_107" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_113">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="288" name="Constant_376" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="ShapeOf_377" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="Broadcast_378" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="291" name="Constant_382" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="node_Slice_110" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_116">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="Constant_368" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="ShapeOf_369" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="Broadcast_370" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="Constant_374" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="node_Slice_109" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_115">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="node_Concat_114" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_120">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="node_Reshape_115" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_121">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="300" name="Constant_394" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="37376" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="301" name="node_Transpose_116" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_122">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>65</dim>
				</port>
			</output>
		</layer>
		<layer id="302" name="Constant_384" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="ShapeOf_385" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="Broadcast_386" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="Constant_390" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="node_Slice_112" type="Slice" version="opset8">
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="I64" names="val_118">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="node_Concat_117" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64" names="val_123">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="node_Reshape_118" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>65</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_124">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>65</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="node_Mul_123" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>65</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_129">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>65</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="node_MatMul_124" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>65</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_130">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>65</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="node_Softmax_125" type="SoftMax" version="opset8">
			<data axis="-1" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>65</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="val_131">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>65</dim>
				</port>
			</output>
		</layer>
		<layer id="312" name="Constant_359" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="313" name="ShapeOf_360" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="Broadcast_361" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="node_Slice_97" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>3</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_103">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="node_unbind_1__2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_5">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="node_scaled_dot_product_attention_1" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>65</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="scaled_dot_product_attention_1">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="Constant_403" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="58816" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="node_transpose_2" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>65</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="transpose_2">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="node_Reshape_444" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_4">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="321" name="node_Reshape_444_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="82344" size="192" />
			<output>
				<port id="0" precision="FP32" names="node_Reshape_444_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="322" name="node_Reshape_444_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="node_Reshape_444_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="Constant_415" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="82536" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="324" name="Constant_418" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="82540" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="325" name="Constant_410" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="50464" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="326" name="Constant_411" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="50468" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="327" name="FakeQuantize_419" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="QuantizeLinear_node_Reshape_444_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_Reshape_444_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="Convert_422" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="zero_point_node_Reshape_444_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="50472" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_Reshape_444_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="331" name="Convert_421" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="332" name="Subtract_423" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="333" name="scale_node_Reshape_444_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="82544" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_Reshape_444_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="334" name="DequantizeLinear_node_Reshape_444_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_node_Reshape_444_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="q_output_val_137_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 48" offset="82548" size="2304" />
			<output>
				<port id="0" precision="I8" names="q_output_val_137_1">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="336" name="Convert_433" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="zero_point_val_137_1" type="Const" version="opset1">
			<data element_type="i8" shape="48" offset="61384" size="48" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_137_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="Convert_428" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="Constant_431" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="61432" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="Reshape_432" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="Subtract_434" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="scale_val_137_1" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="84852" size="192" />
			<output>
				<port id="0" precision="FP32" names="scale_val_137_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="343" name="Constant_429" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="61432" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="Reshape_430" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="DequantizeLinear_val_137_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_val_137_1">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="346" name="node_MatMul_132" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_138">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="model.backbone.vit.blocks.1.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="85044" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.attn.proj.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="node_linear_5" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_5">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="model.backbone.vit.blocks.1.ls1.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="85236" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.ls1.gamma">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="node_mul_110" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_110">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="node_add_189" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_189">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="Constant_446" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="248" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="353" name="Constant_445" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="354" name="Constant_444" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="355" name="Range_447" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="356" name="MVN_448" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="model.backbone.vit.blocks.1.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="85428" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.norm2.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="Multiply_456" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="model.backbone.vit.blocks.1.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="85620" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.norm2.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="node_layer_norm_3" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_3">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="node_layer_norm_3_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="85812" size="192" />
			<output>
				<port id="0" precision="FP32" names="node_layer_norm_3_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="node_layer_norm_3_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="node_layer_norm_3_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="Constant_467" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86004" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="364" name="Constant_470" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86008" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="365" name="Constant_462" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="50464" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="366" name="Constant_463" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="50468" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="367" name="FakeQuantize_471" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="368" name="QuantizeLinear_node_layer_norm_3_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_layer_norm_3_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="369" name="Convert_474" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="zero_point_node_layer_norm_3_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="86012" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_layer_norm_3_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="371" name="Convert_473" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="372" name="Subtract_475" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="scale_node_layer_norm_3_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="86016" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_layer_norm_3_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="374" name="DequantizeLinear_node_layer_norm_3_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_node_layer_norm_3_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="q_output_val_141_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 96" offset="86020" size="4608" />
			<output>
				<port id="0" precision="I8" names="q_output_val_141_1">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="376" name="Convert_485" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="377" name="zero_point_val_141_1" type="Const" version="opset1">
			<data element_type="i8" shape="96" offset="67220" size="96" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_141_1">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="378" name="Convert_480" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="379" name="Constant_483" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="67320" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="Reshape_484" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="Subtract_486" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="scale_val_141_1" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="90628" size="384" />
			<output>
				<port id="0" precision="FP32" names="scale_val_141_1">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="Constant_481" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="67320" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="Reshape_482" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="DequantizeLinear_val_141_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_val_141_1">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="node_MatMul_134" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_142">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="model.backbone.vit.blocks.1.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="91012" size="384" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.mlp.fc1.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="388" name="node_linear_6" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_6">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="389" name="node_gelu_1" type="Gelu" version="opset7">
			<data approximation_mode="ERF" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="gelu_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="390" name="node_gelu_1_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="91396" size="384" />
			<output>
				<port id="0" precision="FP32" names="node_gelu_1_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="391" name="node_gelu_1_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="node_gelu_1_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="Constant_501" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="91780" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="393" name="Constant_504" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="91784" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="394" name="Constant_496" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="50464" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="395" name="Constant_497" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="50468" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="396" name="FakeQuantize_505" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="QuantizeLinear_node_gelu_1_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_gelu_1_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="Convert_508" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="399" name="zero_point_node_gelu_1_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="91788" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_gelu_1_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="400" name="Convert_507" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="401" name="Subtract_509" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="scale_node_gelu_1_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="91792" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_gelu_1_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="403" name="DequantizeLinear_node_gelu_1_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_node_gelu_1_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="q_output_val_143_1" type="Const" version="opset1">
			<data element_type="i8" shape="96, 48" offset="91796" size="4608" />
			<output>
				<port id="0" precision="I8" names="q_output_val_143_1">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="Convert_519" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="zero_point_val_143_1" type="Const" version="opset1">
			<data element_type="i8" shape="48" offset="61384" size="48" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_143_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="Convert_514" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="Constant_517" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="61432" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="409" name="Reshape_518" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="Subtract_520" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="411" name="scale_val_143_1" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="96404" size="192" />
			<output>
				<port id="0" precision="FP32" names="scale_val_143_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="412" name="Constant_515" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="61432" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="Reshape_516" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="DequantizeLinear_val_143_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_val_143_1">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="node_MatMul_136" type="MatMul" version="opset1">
			<data transpose_a="false" transpose_b="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>96</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_144">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="model.backbone.vit.blocks.1.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="96596" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.mlp.fc2.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="node_linear_7" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="linear_7">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="model.backbone.vit.blocks.1.ls2.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="96788" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.ls2.gamma">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="node_mul_123" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_123">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="node_add_214" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_214">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="421" name="node_slice_2" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="slice_2">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="422" name="Constant_533" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="248" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="423" name="Constant_532" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="424" name="Constant_531" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="425" name="Range_534" type="Range" version="opset4">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64" />
				<port id="2" precision="I64" />
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="MVN_535" type="MVN" version="opset6">
			<data eps="9.9999999747524271e-07" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="model.backbone.vit.norm.weight" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="96980" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.norm.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="Multiply_543" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="model.backbone.vit.norm.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="97172" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.norm.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="node_layer_norm_4" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="layer_norm_4">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="Constant_552" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="97364" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="432" name="Constant_555" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="97368" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="433" name="Constant_547" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="50464" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="434" name="Constant_548" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="50468" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="435" name="FakeQuantize_556" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="QuantizeLinear_layer_norm_4_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_layer_norm_4_1">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="Convert_559" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="zero_point_layer_norm_4_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="97372" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_layer_norm_4_1" />
			</output>
		</layer>
		<layer id="439" name="Convert_558" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="440" name="Subtract_560" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="scale_layer_norm_4_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="97376" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_layer_norm_4_1" />
			</output>
		</layer>
		<layer id="442" name="DequantizeLinear_layer_norm_4_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_layer_norm_4_1">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="443" name="val_383" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="97384" size="32" />
			<output>
				<port id="0" precision="I64" names="val_383">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="444" name="node_Reshape_448" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>64</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_5">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="445" name="Constant_564" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="216" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="446" name="node_permute_3" type="Transpose" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>8</dim>
					<dim>8</dim>
					<dim>48</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="permute_3">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="q_output_model.neck.baseline.deconv_layers.0.weight_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 16, 4, 4" offset="97416" size="12288" />
			<output>
				<port id="0" precision="I8" names="q_output_model.neck.baseline.deconv_layers.0.weight_1">
					<dim>48</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="Convert_574" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="zero_point_model.neck.baseline.deconv_layers.0.weight_1" type="Const" version="opset1">
			<data element_type="i8" shape="16" offset="109704" size="16" />
			<output>
				<port id="0" precision="I8" names="zero_point_model.neck.baseline.deconv_layers.0.weight_1">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="Convert_569" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="Constant_572" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="109720" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="Reshape_573" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="Subtract_575" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="scale_model.neck.baseline.deconv_layers.0.weight_1" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="109752" size="64" />
			<output>
				<port id="0" precision="FP32" names="scale_model.neck.baseline.deconv_layers.0.weight_1">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="Constant_570" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="109720" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="456" name="Reshape_571" type="Reshape" version="opset1">
			<data special_zero="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="DequantizeLinear_model.neck.baseline.deconv_layers.0.weight_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_model.neck.baseline.deconv_layers.0.weight_1">
					<dim>48</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="ConvolutionBackpropData_578" type="ConvolutionBackpropData" version="opset1">
			<data strides="2, 2" dilations="1, 1" pads_begin="1, 1" pads_end="1, 1" auto_pad="explicit" output_padding="0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>48</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="model.neck.baseline.deconv_layers.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="109816" size="64" />
			<output>
				<port id="0" precision="FP32" names="model.neck.baseline.deconv_layers.0.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="Constant_579" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="109720" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="Reshape_580" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="node_convolution" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="convolution">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="463" name="node_relu" type="ReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="relu">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="464" name="unsqueeze_1" type="Const" version="opset1">
			<data element_type="f32" shape="17, 16, 1, 1" offset="109880" size="1088" />
			<output>
				<port id="0" precision="FP32" names="unsqueeze_1">
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="465" name="node_conv2d_1/WithoutBiases" type="Convolution" version="opset1">
			<data strides="1, 1" dilations="1, 1" pads_begin="0, 0" pads_end="0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>16</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="slice_4" type="Const" version="opset1">
			<data element_type="f32" shape="17" offset="110968" size="68" />
			<output>
				<port id="0" precision="FP32" names="slice_4">
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="467" name="Constant_588" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="ShapeOf_594" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="469" name="ShapeOf_586" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="ShapeOf_587" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="471" name="Constant_589" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="37344" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="Subtract_590" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="473" name="Broadcast_591" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="Concat_595" type="Concat" version="opset1">
			<data axis="0" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="475" name="Reshape_596" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>4</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="476" name="node_conv2d_1" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="conv2d_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="val_384" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="111040" size="24" />
			<output>
				<port id="0" precision="I64" names="val_384">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="node_Reshape_451" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_7">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="479" name="Constant_600" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="480" name="TopK_601" type="TopK" version="opset11">
			<data axis="2" mode="max" sort="value" index_element_type="i64" stable="true" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="481" name="Constant_602" type="Const" version="opset1">
			<data element_type="u64" shape="" offset="37344" size="8" />
			<output>
				<port id="0" precision="U64" />
			</output>
		</layer>
		<layer id="482" name="node_argmax" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="U64" />
			</input>
			<output>
				<port id="2" precision="I64" names="argmax">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="val_207" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="111064" size="8" />
			<output>
				<port id="0" precision="I64" names="val_207" />
			</output>
		</layer>
		<layer id="484" name="node_remainder" type="FloorMod" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="remainder">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="485" name="node_unsqueeze_2" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="unsqueeze_2">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="486" name="node_Div_206" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="val_216">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="val_221" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" names="val_221" />
			</output>
		</layer>
		<layer id="488" name="node_Less_198" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_208">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="val_210" type="Const" version="opset1">
			<data element_type="boolean" shape="" offset="59072" size="1" />
			<output>
				<port id="0" precision="BOOL" names="val_210" />
			</output>
		</layer>
		<layer id="490" name="node_Equal_201" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="BOOL" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_211">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="491" name="node_Cast_203" type="Convert" version="opset1">
			<data destination_type="boolean" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="val_213">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="492" name="node_And_204" type="LogicalAnd" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="BOOL">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_214">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="493" name="node_Cast_205" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_215">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="node_floor_divide" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="floor_divide">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="495" name="node_unsqueeze_4" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="unsqueeze_4">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="496" name="node_stack_2" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="stack_2">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="497" name="node_convert_element_type_default" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="convert_element_type_default">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="498" name="val_304" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="111072" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_304" />
			</output>
		</layer>
		<layer id="499" name="val_302" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="111076" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_302" />
			</output>
		</layer>
		<layer id="500" name="val_230" type="Const" version="opset1">
			<data element_type="f32" shape="7" offset="111080" size="28" />
			<output>
				<port id="0" precision="FP32" names="val_230">
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="val_229" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="111112" size="8" />
			<output>
				<port id="0" precision="I64" names="val_229" />
			</output>
		</layer>
		<layer id="502" name="arange_1" type="Const" version="opset1">
			<data element_type="i64" shape="16" offset="111120" size="128" />
			<output>
				<port id="0" precision="I64" names="arange_1">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="503" name="val_223" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="111248" size="8" />
			<output>
				<port id="0" precision="I64" names="val_223" />
			</output>
		</layer>
		<layer id="504" name="arange" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="111256" size="24" />
			<output>
				<port id="0" precision="I64" names="arange">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="505" name="node_add_326" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="add_326">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="506" name="Maximum_637" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="507" name="node_clamp_2" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="clamp_2">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="node_unsqueeze_5" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="unsqueeze_5">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="node_sub_78" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="sub_78">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="510" name="val_218" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="37344" size="8" />
			<output>
				<port id="0" precision="I64" names="val_218" />
			</output>
		</layer>
		<layer id="511" name="node_add_345" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="add_345">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="512" name="val_157" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" names="val_157" />
			</output>
		</layer>
		<layer id="513" name="node_add_351" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="add_351">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="Maximum_643" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="node_clamp_3" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="clamp_3">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="node_Unsqueeze_238" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_248">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="517" name="node_GatherND_240" type="GatherND" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>7</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_250">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="518" name="Constant_647" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="519" name="ShapeOf_648" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="520" name="Broadcast_649" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="521" name="node_Slice_244" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_254">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="522" name="node_unbind_2__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_6">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="node_unsqueeze_6" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_6">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="524" name="node_mul_209" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_209">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="node_sum_1" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="526" name="node_Unsqueeze_257" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_267">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="Constant_655" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="528" name="ShapeOf_656" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="529" name="Broadcast_657" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="530" name="node_Slice_248" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_258">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="531" name="node_unbind_2__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_7">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="532" name="node_unsqueeze_7" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_7">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="533" name="node_mul_216" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_216">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="534" name="node_sum_2" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_2">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="535" name="node_Unsqueeze_259" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_269">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="536" name="Constant_663" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="537" name="ShapeOf_664" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="538" name="Broadcast_665" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="node_Slice_252" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_262">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="node_unbind_2__2" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_8">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="node_unsqueeze_8" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_8">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="542" name="node_mul_223" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_223">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="543" name="node_sum_3" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_3">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="node_Unsqueeze_261" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_271">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="545" name="node_stack" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="stack">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="node_unsqueeze_9" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_9">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="547" name="node_add_281" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="add_281">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="548" name="Maximum_620" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="node_clamp" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="clamp">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="node_unsqueeze_3" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="unsqueeze_3">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="551" name="node_sub_68" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="sub_68">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="552" name="node_add_300" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="add_300">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="553" name="node_add_306" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="add_306">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="554" name="Maximum_630" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="node_clamp_1" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64" />
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="clamp_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="556" name="node_Unsqueeze_224" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64" names="val_234">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="557" name="node_GatherND_226" type="GatherND" version="opset8">
			<data batch_dims="0" />
			<input>
				<port id="0" precision="FP32">
					<dim>7</dim>
				</port>
				<port id="1" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_236">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="node_unsqueeze_10" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_10">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="node_mul_238" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_238">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="560" name="val_292" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="111280" size="8" />
			<output>
				<port id="0" precision="I64" names="val_292">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="561" name="node_sum_4" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_4">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="562" name="val_385" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="111288" size="24" />
			<output>
				<port id="0" precision="I64" names="val_385">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="563" name="node_Reshape_458" type="Reshape" version="opset1">
			<data special_zero="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="I64">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="view_8">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="564" name="Constant_698" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="111312" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="565" name="n0" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="amax">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="566" name="Constant_693" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="111312" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="567" name="val_299" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="111316" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_299" />
			</output>
		</layer>
		<layer id="568" name="n0_2" type="ReduceMax" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="amax_1">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="Maximum_694" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="570" name="node_clamp_4" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_4">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="571" name="node_div_1" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_1">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="572" name="Maximum_699" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="node_clamp_5" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_5">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="574" name="node_unsqueeze_11" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_11">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="575" name="node_mul_260" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_260">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="576" name="Maximum_705" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="577" name="node_clamp_6" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_6">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="578" name="node_log" type="Log" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="log">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="val_333" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="111320" size="8" />
			<output>
				<port id="0" precision="I64" names="val_333">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="val_334" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="111328" size="8" />
			<output>
				<port id="0" precision="I64" names="val_334">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="Constant_752" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="582" name="ShapeOf_753" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="Broadcast_754" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="584" name="node_Slice_326" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_336">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="node_unbind_3__7" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_16">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="val_322" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="111336" size="8" />
			<output>
				<port id="0" precision="I64" names="val_322">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="587" name="Constant_733" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="588" name="ShapeOf_734" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="589" name="Broadcast_735" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="590" name="node_Slice_314" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_324">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="591" name="node_unbind_3__4" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_13">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="592" name="scalar_tensor_default" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="111344" size="4" />
			<output>
				<port id="0" precision="FP32" names="scalar_tensor_default" />
			</output>
		</layer>
		<layer id="593" name="node_mul_293" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_293">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="594" name="node_sub_133" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_133">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="595" name="Constant_716" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="596" name="ShapeOf_717" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="Broadcast_718" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="598" name="node_Slice_302" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_312">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="599" name="node_unbind_3__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_10">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="600" name="node_add_550" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_550">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="601" name="val_341" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="111348" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_341" />
			</output>
		</layer>
		<layer id="602" name="node_add_554" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="add_554">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="val_326" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="111112" size="8" />
			<output>
				<port id="0" precision="I64" names="val_326">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="Constant_742" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="605" name="ShapeOf_743" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="606" name="Broadcast_744" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="node_Slice_318" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_328">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="608" name="node_unbind_3__5" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_14">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="Constant_724" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="ShapeOf_725" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="611" name="Broadcast_726" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="612" name="node_Slice_310" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_320">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="613" name="node_unbind_3__3" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_12">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="614" name="node_sub_121" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_121">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="615" name="node_div_2" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_2">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="616" name="node_mul_338" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_338">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="617" name="val_338" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="111352" size="8" />
			<output>
				<port id="0" precision="I64" names="val_338">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="Constant_761" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="619" name="ShapeOf_762" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="620" name="Broadcast_763" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="621" name="node_Slice_330" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_340">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="622" name="node_unbind_3__8" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_17">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="623" name="Constant_708" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="624" name="ShapeOf_709" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="625" name="Broadcast_710" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="node_Slice_298" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_308">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="node_unbind_3__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_9">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="628" name="node_add_558" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_558">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="629" name="node_add_565" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_565">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="630" name="node_add_569" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_569">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="631" name="node_sub_141" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_141">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="node_add_576" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_576">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="633" name="node_sub_144" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_144">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="634" name="node_div_4" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_4">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="node_sub_124" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_124">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="636" name="node_div_3" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_3">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="637" name="node_mul_341" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_341">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="638" name="node_sub_154" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_154">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="639" name="node_Unsqueeze_333" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_343">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="node_sub_128" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_128">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="node_add_536" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="add_536">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="642" name="node_add_540" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="add_540">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="643" name="node_mul_346" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_346">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="644" name="node_mul_349" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_349">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="645" name="node_sub_158" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_158">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="node_Unsqueeze_335" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="val_345">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="647" name="node_stack_1" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="stack_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="648" name="node_mul_328" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_328">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="node_mul_331" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_331">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="650" name="node_sub_149" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_149">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="651" name="node_unsqueeze_12" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_12">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="652" name="node_eq_176" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="eq_176">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="653" name="node_where" type="Select" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="3" precision="FP32" names="where">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="654" name="node_div_5" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_5">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="655" name="node_sub_165" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_165">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="656" name="sub_167" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="111360" size="8" />
			<output>
				<port id="0" precision="FP32" names="sub_167">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="657" name="node_div_6" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_6">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="658" name="Maximum_811" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="659" name="node_clamp_7" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_7">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="660" name="Constant_860" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="111368" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="661" name="Constant_842" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="111312" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="662" name="Maximum_843" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="663" name="node_clamp_8" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_8">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="664" name="node_pow_3" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="pow_3">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="665" name="convert_element_type_default_1" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="111372" size="64" />
			<output>
				<port id="0" precision="FP32" names="convert_element_type_default_1">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="666" name="node_mul_369" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_369">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="667" name="Constant_822" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="668" name="ShapeOf_823" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="Broadcast_824" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="670" name="node_Slice_349" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_359">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="671" name="node_unbind_4__1" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_19">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="672" name="node_unsqueeze_14" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_14">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="673" name="node_sub_180" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_180">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="node_pow_2" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="pow_2">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="675" name="val_363" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="111436" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_363" />
			</output>
		</layer>
		<layer id="676" name="node_div_8" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_8">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="677" name="node_exp_1" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="exp_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="678" name="node_unsqueeze_15" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_15">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="node_mul_402" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_402">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="680" name="node_sum_5" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_5">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="681" name="Constant_814" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="682" name="ShapeOf_815" type="ShapeOf" version="opset3">
			<data output_type="i64" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="683" name="Broadcast_816" type="Broadcast" version="opset3">
			<data mode="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="684" name="node_Slice_345" type="Slice" version="opset8">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
				<port id="2" precision="I64">
					<dim>1</dim>
				</port>
				<port id="3" precision="I64">
					<dim>1</dim>
				</port>
				<port id="4" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="5" precision="FP32" names="val_355">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="685" name="node_unbind_4__0" type="Squeeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="getitem_18">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="686" name="node_unsqueeze_13" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_13">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="687" name="node_sub_174" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sub_174">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="node_pow_1" type="Power" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="pow_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="689" name="node_div_7" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_7">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="node_exp" type="Exp" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="exp">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="691" name="node_mul_407" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_407">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="692" name="node_sum_6" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_6">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="693" name="Constant_853" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="111312" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="694" name="val_371" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="111440" size="16" />
			<output>
				<port id="0" precision="I64" names="val_371">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="695" name="node_sum_7" type="ReduceSum" version="opset1">
			<data keep_dims="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>16</dim>
				</port>
				<port id="1" precision="I64">
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="sum_7">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="696" name="Maximum_854" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="697" name="node_clamp_9" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_9">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="698" name="node_div_9" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="div_9">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="699" name="val_373" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="111456" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_373" />
			</output>
		</layer>
		<layer id="700" name="node_div_10" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_10">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="Maximum_861" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="702" name="node_clamp_10" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_10">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="703" name="val_375" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="111460" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_375" />
			</output>
		</layer>
		<layer id="704" name="node_div_11" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="div_11">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="705" name="Maximum_865" type="Maximum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="706" name="node_clamp_11" type="Minimum" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32" />
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="clamp_11">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="node_mul_426" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="mul_426">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="708" name="node_unsqueeze_16" type="Unsqueeze" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64">
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="unsqueeze_16">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="709" name="keypoints" type="Concat" version="opset1">
			<data axis="2" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="keypoints">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="710" name="keypoints/sink_port_0" type="Result" version="opset1" output_names="keypoints">
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="4" to-port="0" />
		<edge from-layer="0" from-port="0" to-layer="13" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="706" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="702" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="659" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="653" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="705" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="662" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="658" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="652" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="572" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="12" to-port="0" />
		<edge from-layer="4" from-port="1" to-layer="9" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="9" to-port="1" />
		<edge from-layer="6" from-port="0" to-layer="9" to-port="2" />
		<edge from-layer="7" from-port="0" to-layer="9" to-port="3" />
		<edge from-layer="8" from-port="0" to-layer="9" to-port="4" />
		<edge from-layer="9" from-port="5" to-layer="11" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="684" to-port="2" />
		<edge from-layer="10" from-port="0" to-layer="421" to-port="4" />
		<edge from-layer="10" from-port="0" to-layer="521" to-port="2" />
		<edge from-layer="10" from-port="0" to-layer="421" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="668" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="96" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="670" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="421" to-port="3" />
		<edge from-layer="10" from-port="0" to-layer="94" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="88" to-port="2" />
		<edge from-layer="10" from-port="0" to-layer="285" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="283" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="279" to-port="2" />
		<edge from-layer="10" from-port="0" to-layer="11" to-port="2" />
		<edge from-layer="10" from-port="0" to-layer="18" to-port="4" />
		<edge from-layer="10" from-port="0" to-layer="596" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="598" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="626" to-port="2" />
		<edge from-layer="10" from-port="0" to-layer="530" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="11" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="528" to-port="0" />
		<edge from-layer="11" from-port="3" to-layer="12" to-port="1" />
		<edge from-layer="12" from-port="2" to-layer="40" to-port="0" />
		<edge from-layer="13" from-port="1" to-layer="15" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="15" to-port="1" />
		<edge from-layer="15" from-port="2" to-layer="18" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="107" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="111" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="110" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="298" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="297" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="294" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="292" to-port="2" />
		<edge from-layer="16" from-port="0" to-layer="516" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="556" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="104" to-port="2" />
		<edge from-layer="16" from-port="0" to-layer="18" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="18" to-port="3" />
		<edge from-layer="17" from-port="0" to-layer="306" to-port="1" />
		<edge from-layer="17" from-port="0" to-layer="303" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="119" to-port="1" />
		<edge from-layer="17" from-port="0" to-layer="116" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="18" to-port="2" />
		<edge from-layer="18" from-port="5" to-layer="20" to-port="0" />
		<edge from-layer="19" from-port="0" to-layer="20" to-port="1" />
		<edge from-layer="20" from-port="2" to-layer="22" to-port="0" />
		<edge from-layer="21" from-port="0" to-layer="22" to-port="1" />
		<edge from-layer="22" from-port="2" to-layer="24" to-port="0" />
		<edge from-layer="23" from-port="0" to-layer="24" to-port="1" />
		<edge from-layer="24" from-port="2" to-layer="28" to-port="0" />
		<edge from-layer="24" from-port="2" to-layer="35" to-port="0" />
		<edge from-layer="25" from-port="0" to-layer="27" to-port="0" />
		<edge from-layer="25" from-port="0" to-layer="34" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="32" to-port="0" />
		<edge from-layer="26" from-port="0" to-layer="33" to-port="0" />
		<edge from-layer="27" from-port="1" to-layer="33" to-port="1" />
		<edge from-layer="28" from-port="1" to-layer="29" to-port="0" />
		<edge from-layer="29" from-port="1" to-layer="31" to-port="0" />
		<edge from-layer="30" from-port="0" to-layer="31" to-port="1" />
		<edge from-layer="31" from-port="2" to-layer="32" to-port="1" />
		<edge from-layer="32" from-port="2" to-layer="33" to-port="2" />
		<edge from-layer="33" from-port="3" to-layer="34" to-port="1" />
		<edge from-layer="34" from-port="2" to-layer="35" to-port="1" />
		<edge from-layer="35" from-port="2" to-layer="37" to-port="0" />
		<edge from-layer="36" from-port="0" to-layer="37" to-port="1" />
		<edge from-layer="37" from-port="2" to-layer="39" to-port="0" />
		<edge from-layer="38" from-port="0" to-layer="39" to-port="1" />
		<edge from-layer="39" from-port="2" to-layer="40" to-port="1" />
		<edge from-layer="40" from-port="2" to-layer="42" to-port="0" />
		<edge from-layer="41" from-port="0" to-layer="42" to-port="1" />
		<edge from-layer="42" from-port="2" to-layer="47" to-port="0" />
		<edge from-layer="42" from-port="2" to-layer="166" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="46" to-port="0" />
		<edge from-layer="44" from-port="0" to-layer="46" to-port="1" />
		<edge from-layer="45" from-port="0" to-layer="46" to-port="2" />
		<edge from-layer="46" from-port="3" to-layer="47" to-port="1" />
		<edge from-layer="47" from-port="2" to-layer="49" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="49" to-port="1" />
		<edge from-layer="49" from-port="2" to-layer="51" to-port="0" />
		<edge from-layer="50" from-port="0" to-layer="51" to-port="1" />
		<edge from-layer="51" from-port="2" to-layer="53" to-port="0" />
		<edge from-layer="52" from-port="0" to-layer="53" to-port="1" />
		<edge from-layer="53" from-port="2" to-layer="58" to-port="0" />
		<edge from-layer="54" from-port="0" to-layer="58" to-port="1" />
		<edge from-layer="55" from-port="0" to-layer="58" to-port="2" />
		<edge from-layer="56" from-port="0" to-layer="58" to-port="3" />
		<edge from-layer="57" from-port="0" to-layer="58" to-port="4" />
		<edge from-layer="58" from-port="5" to-layer="59" to-port="0" />
		<edge from-layer="59" from-port="1" to-layer="60" to-port="0" />
		<edge from-layer="60" from-port="1" to-layer="63" to-port="0" />
		<edge from-layer="61" from-port="0" to-layer="62" to-port="0" />
		<edge from-layer="62" from-port="1" to-layer="63" to-port="1" />
		<edge from-layer="63" from-port="2" to-layer="65" to-port="0" />
		<edge from-layer="64" from-port="0" to-layer="65" to-port="1" />
		<edge from-layer="65" from-port="2" to-layer="77" to-port="0" />
		<edge from-layer="66" from-port="0" to-layer="67" to-port="0" />
		<edge from-layer="67" from-port="1" to-layer="72" to-port="0" />
		<edge from-layer="68" from-port="0" to-layer="69" to-port="0" />
		<edge from-layer="69" from-port="1" to-layer="71" to-port="0" />
		<edge from-layer="70" from-port="0" to-layer="71" to-port="1" />
		<edge from-layer="71" from-port="2" to-layer="72" to-port="1" />
		<edge from-layer="72" from-port="2" to-layer="76" to-port="0" />
		<edge from-layer="73" from-port="0" to-layer="75" to-port="0" />
		<edge from-layer="74" from-port="0" to-layer="75" to-port="1" />
		<edge from-layer="75" from-port="2" to-layer="76" to-port="1" />
		<edge from-layer="76" from-port="2" to-layer="77" to-port="1" />
		<edge from-layer="77" from-port="2" to-layer="79" to-port="0" />
		<edge from-layer="78" from-port="0" to-layer="79" to-port="1" />
		<edge from-layer="79" from-port="2" to-layer="81" to-port="0" />
		<edge from-layer="80" from-port="0" to-layer="273" to-port="1" />
		<edge from-layer="80" from-port="0" to-layer="81" to-port="1" />
		<edge from-layer="81" from-port="2" to-layer="83" to-port="0" />
		<edge from-layer="82" from-port="0" to-layer="83" to-port="1" />
		<edge from-layer="83" from-port="2" to-layer="88" to-port="0" />
		<edge from-layer="83" from-port="2" to-layer="96" to-port="0" />
		<edge from-layer="83" from-port="2" to-layer="129" to-port="0" />
		<edge from-layer="84" from-port="0" to-layer="96" to-port="4" />
		<edge from-layer="84" from-port="0" to-layer="88" to-port="1" />
		<edge from-layer="84" from-port="0" to-layer="88" to-port="4" />
		<edge from-layer="84" from-port="0" to-layer="519" to-port="0" />
		<edge from-layer="84" from-port="0" to-layer="315" to-port="4" />
		<edge from-layer="84" from-port="0" to-layer="316" to-port="1" />
		<edge from-layer="84" from-port="0" to-layer="624" to-port="0" />
		<edge from-layer="84" from-port="0" to-layer="626" to-port="1" />
		<edge from-layer="84" from-port="0" to-layer="129" to-port="4" />
		<edge from-layer="84" from-port="0" to-layer="521" to-port="1" />
		<edge from-layer="84" from-port="0" to-layer="130" to-port="1" />
		<edge from-layer="84" from-port="0" to-layer="89" to-port="1" />
		<edge from-layer="84" from-port="0" to-layer="285" to-port="4" />
		<edge from-layer="84" from-port="0" to-layer="684" to-port="1" />
		<edge from-layer="84" from-port="0" to-layer="277" to-port="0" />
		<edge from-layer="84" from-port="0" to-layer="279" to-port="1" />
		<edge from-layer="84" from-port="0" to-layer="279" to-port="4" />
		<edge from-layer="84" from-port="0" to-layer="280" to-port="1" />
		<edge from-layer="84" from-port="0" to-layer="682" to-port="0" />
		<edge from-layer="84" from-port="0" to-layer="97" to-port="1" />
		<edge from-layer="84" from-port="0" to-layer="286" to-port="1" />
		<edge from-layer="84" from-port="0" to-layer="86" to-port="0" />
		<edge from-layer="85" from-port="0" to-layer="87" to-port="0" />
		<edge from-layer="86" from-port="1" to-layer="87" to-port="1" />
		<edge from-layer="87" from-port="2" to-layer="88" to-port="3" />
		<edge from-layer="88" from-port="5" to-layer="89" to-port="0" />
		<edge from-layer="89" from-port="2" to-layer="91" to-port="0" />
		<edge from-layer="90" from-port="0" to-layer="91" to-port="1" />
		<edge from-layer="90" from-port="0" to-layer="122" to-port="1" />
		<edge from-layer="90" from-port="0" to-layer="309" to-port="1" />
		<edge from-layer="90" from-port="0" to-layer="281" to-port="1" />
		<edge from-layer="91" from-port="2" to-layer="123" to-port="0" />
		<edge from-layer="92" from-port="0" to-layer="672" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="680" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="485" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="495" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="684" to-port="4" />
		<edge from-layer="92" from-port="0" to-layer="685" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="686" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="692" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="708" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="315" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="313" to-port="0" />
		<edge from-layer="92" from-port="0" to-layer="285" to-port="2" />
		<edge from-layer="92" from-port="0" to-layer="540" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="535" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="599" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="598" to-port="4" />
		<edge from-layer="92" from-port="0" to-layer="598" to-port="2" />
		<edge from-layer="92" from-port="0" to-layer="531" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="534" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="591" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="590" to-port="4" />
		<edge from-layer="92" from-port="0" to-layer="585" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="584" to-port="4" />
		<edge from-layer="92" from-port="0" to-layer="607" to-port="4" />
		<edge from-layer="92" from-port="0" to-layer="574" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="537" to-port="0" />
		<edge from-layer="92" from-port="0" to-layer="568" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="539" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="565" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="558" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="539" to-port="4" />
		<edge from-layer="92" from-port="0" to-layer="544" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="543" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="639" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="670" to-port="4" />
		<edge from-layer="92" from-port="0" to-layer="670" to-port="2" />
		<edge from-layer="92" from-port="0" to-layer="521" to-port="4" />
		<edge from-layer="92" from-port="0" to-layer="522" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="525" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="526" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="530" to-port="2" />
		<edge from-layer="92" from-port="0" to-layer="651" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="646" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="671" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="627" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="626" to-port="4" />
		<edge from-layer="92" from-port="0" to-layer="530" to-port="4" />
		<edge from-layer="92" from-port="0" to-layer="622" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="621" to-port="4" />
		<edge from-layer="92" from-port="0" to-layer="613" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="612" to-port="4" />
		<edge from-layer="92" from-port="0" to-layer="608" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="127" to-port="0" />
		<edge from-layer="92" from-port="0" to-layer="129" to-port="1" />
		<edge from-layer="92" from-port="0" to-layer="96" to-port="2" />
		<edge from-layer="93" from-port="0" to-layer="95" to-port="0" />
		<edge from-layer="94" from-port="1" to-layer="95" to-port="1" />
		<edge from-layer="95" from-port="2" to-layer="96" to-port="3" />
		<edge from-layer="96" from-port="5" to-layer="97" to-port="0" />
		<edge from-layer="97" from-port="2" to-layer="98" to-port="0" />
		<edge from-layer="97" from-port="2" to-layer="112" to-port="0" />
		<edge from-layer="98" from-port="1" to-layer="119" to-port="0" />
		<edge from-layer="98" from-port="1" to-layer="110" to-port="0" />
		<edge from-layer="98" from-port="1" to-layer="104" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="289" to-port="0" />
		<edge from-layer="99" from-port="0" to-layer="119" to-port="2" />
		<edge from-layer="99" from-port="0" to-layer="104" to-port="1" />
		<edge from-layer="99" from-port="0" to-layer="306" to-port="2" />
		<edge from-layer="99" from-port="0" to-layer="292" to-port="1" />
		<edge from-layer="99" from-port="0" to-layer="101" to-port="0" />
		<edge from-layer="100" from-port="0" to-layer="102" to-port="0" />
		<edge from-layer="101" from-port="1" to-layer="102" to-port="1" />
		<edge from-layer="102" from-port="2" to-layer="104" to-port="3" />
		<edge from-layer="103" from-port="0" to-layer="104" to-port="4" />
		<edge from-layer="104" from-port="5" to-layer="111" to-port="1" />
		<edge from-layer="104" from-port="5" to-layer="120" to-port="2" />
		<edge from-layer="105" from-port="0" to-layer="110" to-port="2" />
		<edge from-layer="105" from-port="0" to-layer="421" to-port="2" />
		<edge from-layer="105" from-port="0" to-layer="297" to-port="2" />
		<edge from-layer="106" from-port="0" to-layer="108" to-port="0" />
		<edge from-layer="107" from-port="1" to-layer="108" to-port="1" />
		<edge from-layer="108" from-port="2" to-layer="110" to-port="3" />
		<edge from-layer="109" from-port="0" to-layer="110" to-port="4" />
		<edge from-layer="110" from-port="5" to-layer="111" to-port="2" />
		<edge from-layer="110" from-port="5" to-layer="120" to-port="1" />
		<edge from-layer="111" from-port="3" to-layer="112" to-port="1" />
		<edge from-layer="112" from-port="2" to-layer="114" to-port="0" />
		<edge from-layer="113" from-port="0" to-layer="114" to-port="1" />
		<edge from-layer="114" from-port="2" to-layer="121" to-port="0" />
		<edge from-layer="115" from-port="0" to-layer="117" to-port="0" />
		<edge from-layer="116" from-port="1" to-layer="117" to-port="1" />
		<edge from-layer="117" from-port="2" to-layer="119" to-port="3" />
		<edge from-layer="118" from-port="0" to-layer="119" to-port="4" />
		<edge from-layer="119" from-port="5" to-layer="120" to-port="0" />
		<edge from-layer="120" from-port="3" to-layer="121" to-port="1" />
		<edge from-layer="121" from-port="2" to-layer="122" to-port="0" />
		<edge from-layer="122" from-port="2" to-layer="123" to-port="1" />
		<edge from-layer="123" from-port="2" to-layer="124" to-port="0" />
		<edge from-layer="124" from-port="1" to-layer="131" to-port="0" />
		<edge from-layer="125" from-port="0" to-layer="610" to-port="0" />
		<edge from-layer="125" from-port="0" to-layer="678" to-port="1" />
		<edge from-layer="125" from-port="0" to-layer="523" to-port="1" />
		<edge from-layer="125" from-port="0" to-layer="508" to-port="1" />
		<edge from-layer="125" from-port="0" to-layer="532" to-port="1" />
		<edge from-layer="125" from-port="0" to-layer="612" to-port="1" />
		<edge from-layer="125" from-port="0" to-layer="539" to-port="2" />
		<edge from-layer="125" from-port="0" to-layer="541" to-port="1" />
		<edge from-layer="125" from-port="0" to-layer="546" to-port="1" />
		<edge from-layer="125" from-port="0" to-layer="550" to-port="1" />
		<edge from-layer="125" from-port="0" to-layer="315" to-port="2" />
		<edge from-layer="125" from-port="0" to-layer="129" to-port="2" />
		<edge from-layer="126" from-port="0" to-layer="128" to-port="0" />
		<edge from-layer="127" from-port="1" to-layer="128" to-port="1" />
		<edge from-layer="128" from-port="2" to-layer="129" to-port="3" />
		<edge from-layer="129" from-port="5" to-layer="130" to-port="0" />
		<edge from-layer="130" from-port="2" to-layer="131" to-port="1" />
		<edge from-layer="131" from-port="2" to-layer="133" to-port="0" />
		<edge from-layer="132" from-port="0" to-layer="133" to-port="1" />
		<edge from-layer="133" from-port="2" to-layer="135" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="135" to-port="1" />
		<edge from-layer="134" from-port="0" to-layer="320" to-port="1" />
		<edge from-layer="135" from-port="2" to-layer="137" to-port="0" />
		<edge from-layer="136" from-port="0" to-layer="137" to-port="1" />
		<edge from-layer="137" from-port="2" to-layer="142" to-port="0" />
		<edge from-layer="138" from-port="0" to-layer="142" to-port="1" />
		<edge from-layer="139" from-port="0" to-layer="142" to-port="2" />
		<edge from-layer="140" from-port="0" to-layer="142" to-port="3" />
		<edge from-layer="141" from-port="0" to-layer="142" to-port="4" />
		<edge from-layer="142" from-port="5" to-layer="143" to-port="0" />
		<edge from-layer="143" from-port="1" to-layer="144" to-port="0" />
		<edge from-layer="144" from-port="1" to-layer="147" to-port="0" />
		<edge from-layer="145" from-port="0" to-layer="146" to-port="0" />
		<edge from-layer="146" from-port="1" to-layer="147" to-port="1" />
		<edge from-layer="147" from-port="2" to-layer="149" to-port="0" />
		<edge from-layer="148" from-port="0" to-layer="149" to-port="1" />
		<edge from-layer="149" from-port="2" to-layer="161" to-port="0" />
		<edge from-layer="150" from-port="0" to-layer="151" to-port="0" />
		<edge from-layer="151" from-port="1" to-layer="156" to-port="0" />
		<edge from-layer="152" from-port="0" to-layer="153" to-port="0" />
		<edge from-layer="153" from-port="1" to-layer="155" to-port="0" />
		<edge from-layer="154" from-port="0" to-layer="155" to-port="1" />
		<edge from-layer="155" from-port="2" to-layer="156" to-port="1" />
		<edge from-layer="156" from-port="2" to-layer="160" to-port="0" />
		<edge from-layer="157" from-port="0" to-layer="159" to-port="0" />
		<edge from-layer="158" from-port="0" to-layer="159" to-port="1" />
		<edge from-layer="159" from-port="2" to-layer="160" to-port="1" />
		<edge from-layer="160" from-port="2" to-layer="161" to-port="1" />
		<edge from-layer="161" from-port="2" to-layer="163" to-port="0" />
		<edge from-layer="162" from-port="0" to-layer="163" to-port="1" />
		<edge from-layer="163" from-port="2" to-layer="165" to-port="0" />
		<edge from-layer="164" from-port="0" to-layer="165" to-port="1" />
		<edge from-layer="165" from-port="2" to-layer="166" to-port="1" />
		<edge from-layer="166" from-port="2" to-layer="235" to-port="0" />
		<edge from-layer="166" from-port="2" to-layer="171" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="170" to-port="0" />
		<edge from-layer="168" from-port="0" to-layer="170" to-port="1" />
		<edge from-layer="169" from-port="0" to-layer="170" to-port="2" />
		<edge from-layer="170" from-port="3" to-layer="171" to-port="1" />
		<edge from-layer="171" from-port="2" to-layer="173" to-port="0" />
		<edge from-layer="172" from-port="0" to-layer="173" to-port="1" />
		<edge from-layer="173" from-port="2" to-layer="175" to-port="0" />
		<edge from-layer="174" from-port="0" to-layer="175" to-port="1" />
		<edge from-layer="175" from-port="2" to-layer="177" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="177" to-port="1" />
		<edge from-layer="177" from-port="2" to-layer="182" to-port="0" />
		<edge from-layer="178" from-port="0" to-layer="182" to-port="1" />
		<edge from-layer="179" from-port="0" to-layer="182" to-port="2" />
		<edge from-layer="180" from-port="0" to-layer="182" to-port="3" />
		<edge from-layer="181" from-port="0" to-layer="182" to-port="4" />
		<edge from-layer="182" from-port="5" to-layer="183" to-port="0" />
		<edge from-layer="183" from-port="1" to-layer="184" to-port="0" />
		<edge from-layer="184" from-port="1" to-layer="187" to-port="0" />
		<edge from-layer="185" from-port="0" to-layer="186" to-port="0" />
		<edge from-layer="186" from-port="1" to-layer="187" to-port="1" />
		<edge from-layer="187" from-port="2" to-layer="189" to-port="0" />
		<edge from-layer="188" from-port="0" to-layer="189" to-port="1" />
		<edge from-layer="189" from-port="2" to-layer="201" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="191" to-port="0" />
		<edge from-layer="191" from-port="1" to-layer="196" to-port="0" />
		<edge from-layer="192" from-port="0" to-layer="193" to-port="0" />
		<edge from-layer="193" from-port="1" to-layer="195" to-port="0" />
		<edge from-layer="194" from-port="0" to-layer="195" to-port="1" />
		<edge from-layer="195" from-port="2" to-layer="196" to-port="1" />
		<edge from-layer="196" from-port="2" to-layer="200" to-port="0" />
		<edge from-layer="197" from-port="0" to-layer="199" to-port="0" />
		<edge from-layer="198" from-port="0" to-layer="199" to-port="1" />
		<edge from-layer="199" from-port="2" to-layer="200" to-port="1" />
		<edge from-layer="200" from-port="2" to-layer="201" to-port="1" />
		<edge from-layer="201" from-port="2" to-layer="203" to-port="0" />
		<edge from-layer="202" from-port="0" to-layer="203" to-port="1" />
		<edge from-layer="203" from-port="2" to-layer="204" to-port="0" />
		<edge from-layer="204" from-port="1" to-layer="206" to-port="0" />
		<edge from-layer="205" from-port="0" to-layer="206" to-port="1" />
		<edge from-layer="206" from-port="2" to-layer="211" to-port="0" />
		<edge from-layer="207" from-port="0" to-layer="211" to-port="1" />
		<edge from-layer="208" from-port="0" to-layer="211" to-port="2" />
		<edge from-layer="209" from-port="0" to-layer="211" to-port="3" />
		<edge from-layer="210" from-port="0" to-layer="211" to-port="4" />
		<edge from-layer="211" from-port="5" to-layer="212" to-port="0" />
		<edge from-layer="212" from-port="1" to-layer="213" to-port="0" />
		<edge from-layer="213" from-port="1" to-layer="216" to-port="0" />
		<edge from-layer="214" from-port="0" to-layer="215" to-port="0" />
		<edge from-layer="215" from-port="1" to-layer="216" to-port="1" />
		<edge from-layer="216" from-port="2" to-layer="218" to-port="0" />
		<edge from-layer="217" from-port="0" to-layer="218" to-port="1" />
		<edge from-layer="218" from-port="2" to-layer="230" to-port="0" />
		<edge from-layer="219" from-port="0" to-layer="220" to-port="0" />
		<edge from-layer="220" from-port="1" to-layer="225" to-port="0" />
		<edge from-layer="221" from-port="0" to-layer="222" to-port="0" />
		<edge from-layer="222" from-port="1" to-layer="224" to-port="0" />
		<edge from-layer="223" from-port="0" to-layer="224" to-port="1" />
		<edge from-layer="224" from-port="2" to-layer="225" to-port="1" />
		<edge from-layer="225" from-port="2" to-layer="229" to-port="0" />
		<edge from-layer="226" from-port="0" to-layer="228" to-port="0" />
		<edge from-layer="227" from-port="0" to-layer="228" to-port="1" />
		<edge from-layer="228" from-port="2" to-layer="229" to-port="1" />
		<edge from-layer="229" from-port="2" to-layer="230" to-port="1" />
		<edge from-layer="230" from-port="2" to-layer="232" to-port="0" />
		<edge from-layer="231" from-port="0" to-layer="232" to-port="1" />
		<edge from-layer="232" from-port="2" to-layer="234" to-port="0" />
		<edge from-layer="233" from-port="0" to-layer="234" to-port="1" />
		<edge from-layer="234" from-port="2" to-layer="235" to-port="1" />
		<edge from-layer="235" from-port="2" to-layer="240" to-port="0" />
		<edge from-layer="235" from-port="2" to-layer="351" to-port="0" />
		<edge from-layer="236" from-port="0" to-layer="239" to-port="0" />
		<edge from-layer="237" from-port="0" to-layer="239" to-port="1" />
		<edge from-layer="238" from-port="0" to-layer="239" to-port="2" />
		<edge from-layer="239" from-port="3" to-layer="240" to-port="1" />
		<edge from-layer="240" from-port="2" to-layer="242" to-port="0" />
		<edge from-layer="241" from-port="0" to-layer="242" to-port="1" />
		<edge from-layer="242" from-port="2" to-layer="244" to-port="0" />
		<edge from-layer="243" from-port="0" to-layer="244" to-port="1" />
		<edge from-layer="244" from-port="2" to-layer="246" to-port="0" />
		<edge from-layer="245" from-port="0" to-layer="246" to-port="1" />
		<edge from-layer="246" from-port="2" to-layer="251" to-port="0" />
		<edge from-layer="247" from-port="0" to-layer="251" to-port="1" />
		<edge from-layer="248" from-port="0" to-layer="251" to-port="2" />
		<edge from-layer="249" from-port="0" to-layer="251" to-port="3" />
		<edge from-layer="250" from-port="0" to-layer="251" to-port="4" />
		<edge from-layer="251" from-port="5" to-layer="252" to-port="0" />
		<edge from-layer="252" from-port="1" to-layer="253" to-port="0" />
		<edge from-layer="253" from-port="1" to-layer="256" to-port="0" />
		<edge from-layer="254" from-port="0" to-layer="255" to-port="0" />
		<edge from-layer="255" from-port="1" to-layer="256" to-port="1" />
		<edge from-layer="256" from-port="2" to-layer="258" to-port="0" />
		<edge from-layer="257" from-port="0" to-layer="258" to-port="1" />
		<edge from-layer="258" from-port="2" to-layer="270" to-port="0" />
		<edge from-layer="259" from-port="0" to-layer="260" to-port="0" />
		<edge from-layer="260" from-port="1" to-layer="265" to-port="0" />
		<edge from-layer="261" from-port="0" to-layer="262" to-port="0" />
		<edge from-layer="262" from-port="1" to-layer="264" to-port="0" />
		<edge from-layer="263" from-port="0" to-layer="264" to-port="1" />
		<edge from-layer="264" from-port="2" to-layer="265" to-port="1" />
		<edge from-layer="265" from-port="2" to-layer="269" to-port="0" />
		<edge from-layer="266" from-port="0" to-layer="268" to-port="0" />
		<edge from-layer="267" from-port="0" to-layer="268" to-port="1" />
		<edge from-layer="268" from-port="2" to-layer="269" to-port="1" />
		<edge from-layer="269" from-port="2" to-layer="270" to-port="1" />
		<edge from-layer="270" from-port="2" to-layer="272" to-port="0" />
		<edge from-layer="271" from-port="0" to-layer="272" to-port="1" />
		<edge from-layer="272" from-port="2" to-layer="273" to-port="0" />
		<edge from-layer="273" from-port="2" to-layer="275" to-port="0" />
		<edge from-layer="274" from-port="0" to-layer="275" to-port="1" />
		<edge from-layer="275" from-port="2" to-layer="315" to-port="0" />
		<edge from-layer="275" from-port="2" to-layer="279" to-port="0" />
		<edge from-layer="275" from-port="2" to-layer="285" to-port="0" />
		<edge from-layer="276" from-port="0" to-layer="278" to-port="0" />
		<edge from-layer="277" from-port="1" to-layer="278" to-port="1" />
		<edge from-layer="278" from-port="2" to-layer="279" to-port="3" />
		<edge from-layer="279" from-port="5" to-layer="280" to-port="0" />
		<edge from-layer="280" from-port="2" to-layer="281" to-port="0" />
		<edge from-layer="281" from-port="2" to-layer="310" to-port="0" />
		<edge from-layer="282" from-port="0" to-layer="284" to-port="0" />
		<edge from-layer="283" from-port="1" to-layer="284" to-port="1" />
		<edge from-layer="284" from-port="2" to-layer="285" to-port="3" />
		<edge from-layer="285" from-port="5" to-layer="286" to-port="0" />
		<edge from-layer="286" from-port="2" to-layer="287" to-port="0" />
		<edge from-layer="286" from-port="2" to-layer="299" to-port="0" />
		<edge from-layer="287" from-port="1" to-layer="292" to-port="0" />
		<edge from-layer="287" from-port="1" to-layer="297" to-port="0" />
		<edge from-layer="287" from-port="1" to-layer="306" to-port="0" />
		<edge from-layer="288" from-port="0" to-layer="290" to-port="0" />
		<edge from-layer="289" from-port="1" to-layer="290" to-port="1" />
		<edge from-layer="290" from-port="2" to-layer="292" to-port="3" />
		<edge from-layer="291" from-port="0" to-layer="292" to-port="4" />
		<edge from-layer="292" from-port="5" to-layer="307" to-port="2" />
		<edge from-layer="292" from-port="5" to-layer="298" to-port="1" />
		<edge from-layer="293" from-port="0" to-layer="295" to-port="0" />
		<edge from-layer="294" from-port="1" to-layer="295" to-port="1" />
		<edge from-layer="295" from-port="2" to-layer="297" to-port="3" />
		<edge from-layer="296" from-port="0" to-layer="297" to-port="4" />
		<edge from-layer="297" from-port="5" to-layer="298" to-port="2" />
		<edge from-layer="297" from-port="5" to-layer="307" to-port="1" />
		<edge from-layer="298" from-port="3" to-layer="299" to-port="1" />
		<edge from-layer="299" from-port="2" to-layer="301" to-port="0" />
		<edge from-layer="300" from-port="0" to-layer="301" to-port="1" />
		<edge from-layer="301" from-port="2" to-layer="308" to-port="0" />
		<edge from-layer="302" from-port="0" to-layer="304" to-port="0" />
		<edge from-layer="303" from-port="1" to-layer="304" to-port="1" />
		<edge from-layer="304" from-port="2" to-layer="306" to-port="3" />
		<edge from-layer="305" from-port="0" to-layer="306" to-port="4" />
		<edge from-layer="306" from-port="5" to-layer="307" to-port="0" />
		<edge from-layer="307" from-port="3" to-layer="308" to-port="1" />
		<edge from-layer="308" from-port="2" to-layer="309" to-port="0" />
		<edge from-layer="309" from-port="2" to-layer="310" to-port="1" />
		<edge from-layer="310" from-port="2" to-layer="311" to-port="0" />
		<edge from-layer="311" from-port="1" to-layer="317" to-port="0" />
		<edge from-layer="312" from-port="0" to-layer="314" to-port="0" />
		<edge from-layer="313" from-port="1" to-layer="314" to-port="1" />
		<edge from-layer="314" from-port="2" to-layer="315" to-port="3" />
		<edge from-layer="315" from-port="5" to-layer="316" to-port="0" />
		<edge from-layer="316" from-port="2" to-layer="317" to-port="1" />
		<edge from-layer="317" from-port="2" to-layer="319" to-port="0" />
		<edge from-layer="318" from-port="0" to-layer="319" to-port="1" />
		<edge from-layer="319" from-port="2" to-layer="320" to-port="0" />
		<edge from-layer="320" from-port="2" to-layer="322" to-port="0" />
		<edge from-layer="321" from-port="0" to-layer="322" to-port="1" />
		<edge from-layer="322" from-port="2" to-layer="327" to-port="0" />
		<edge from-layer="323" from-port="0" to-layer="327" to-port="1" />
		<edge from-layer="324" from-port="0" to-layer="327" to-port="2" />
		<edge from-layer="325" from-port="0" to-layer="327" to-port="3" />
		<edge from-layer="326" from-port="0" to-layer="327" to-port="4" />
		<edge from-layer="327" from-port="5" to-layer="328" to-port="0" />
		<edge from-layer="328" from-port="1" to-layer="329" to-port="0" />
		<edge from-layer="329" from-port="1" to-layer="332" to-port="0" />
		<edge from-layer="330" from-port="0" to-layer="331" to-port="0" />
		<edge from-layer="331" from-port="1" to-layer="332" to-port="1" />
		<edge from-layer="332" from-port="2" to-layer="334" to-port="0" />
		<edge from-layer="333" from-port="0" to-layer="334" to-port="1" />
		<edge from-layer="334" from-port="2" to-layer="346" to-port="0" />
		<edge from-layer="335" from-port="0" to-layer="336" to-port="0" />
		<edge from-layer="336" from-port="1" to-layer="341" to-port="0" />
		<edge from-layer="337" from-port="0" to-layer="338" to-port="0" />
		<edge from-layer="338" from-port="1" to-layer="340" to-port="0" />
		<edge from-layer="339" from-port="0" to-layer="340" to-port="1" />
		<edge from-layer="340" from-port="2" to-layer="341" to-port="1" />
		<edge from-layer="341" from-port="2" to-layer="345" to-port="0" />
		<edge from-layer="342" from-port="0" to-layer="344" to-port="0" />
		<edge from-layer="343" from-port="0" to-layer="344" to-port="1" />
		<edge from-layer="344" from-port="2" to-layer="345" to-port="1" />
		<edge from-layer="345" from-port="2" to-layer="346" to-port="1" />
		<edge from-layer="346" from-port="2" to-layer="348" to-port="0" />
		<edge from-layer="347" from-port="0" to-layer="348" to-port="1" />
		<edge from-layer="348" from-port="2" to-layer="350" to-port="0" />
		<edge from-layer="349" from-port="0" to-layer="350" to-port="1" />
		<edge from-layer="350" from-port="2" to-layer="351" to-port="1" />
		<edge from-layer="351" from-port="2" to-layer="420" to-port="0" />
		<edge from-layer="351" from-port="2" to-layer="356" to-port="0" />
		<edge from-layer="352" from-port="0" to-layer="355" to-port="0" />
		<edge from-layer="353" from-port="0" to-layer="355" to-port="1" />
		<edge from-layer="354" from-port="0" to-layer="355" to-port="2" />
		<edge from-layer="355" from-port="3" to-layer="356" to-port="1" />
		<edge from-layer="356" from-port="2" to-layer="358" to-port="0" />
		<edge from-layer="357" from-port="0" to-layer="358" to-port="1" />
		<edge from-layer="358" from-port="2" to-layer="360" to-port="0" />
		<edge from-layer="359" from-port="0" to-layer="360" to-port="1" />
		<edge from-layer="360" from-port="2" to-layer="362" to-port="0" />
		<edge from-layer="361" from-port="0" to-layer="362" to-port="1" />
		<edge from-layer="362" from-port="2" to-layer="367" to-port="0" />
		<edge from-layer="363" from-port="0" to-layer="367" to-port="1" />
		<edge from-layer="364" from-port="0" to-layer="367" to-port="2" />
		<edge from-layer="365" from-port="0" to-layer="367" to-port="3" />
		<edge from-layer="366" from-port="0" to-layer="367" to-port="4" />
		<edge from-layer="367" from-port="5" to-layer="368" to-port="0" />
		<edge from-layer="368" from-port="1" to-layer="369" to-port="0" />
		<edge from-layer="369" from-port="1" to-layer="372" to-port="0" />
		<edge from-layer="370" from-port="0" to-layer="371" to-port="0" />
		<edge from-layer="371" from-port="1" to-layer="372" to-port="1" />
		<edge from-layer="372" from-port="2" to-layer="374" to-port="0" />
		<edge from-layer="373" from-port="0" to-layer="374" to-port="1" />
		<edge from-layer="374" from-port="2" to-layer="386" to-port="0" />
		<edge from-layer="375" from-port="0" to-layer="376" to-port="0" />
		<edge from-layer="376" from-port="1" to-layer="381" to-port="0" />
		<edge from-layer="377" from-port="0" to-layer="378" to-port="0" />
		<edge from-layer="378" from-port="1" to-layer="380" to-port="0" />
		<edge from-layer="379" from-port="0" to-layer="380" to-port="1" />
		<edge from-layer="380" from-port="2" to-layer="381" to-port="1" />
		<edge from-layer="381" from-port="2" to-layer="385" to-port="0" />
		<edge from-layer="382" from-port="0" to-layer="384" to-port="0" />
		<edge from-layer="383" from-port="0" to-layer="384" to-port="1" />
		<edge from-layer="384" from-port="2" to-layer="385" to-port="1" />
		<edge from-layer="385" from-port="2" to-layer="386" to-port="1" />
		<edge from-layer="386" from-port="2" to-layer="388" to-port="0" />
		<edge from-layer="387" from-port="0" to-layer="388" to-port="1" />
		<edge from-layer="388" from-port="2" to-layer="389" to-port="0" />
		<edge from-layer="389" from-port="1" to-layer="391" to-port="0" />
		<edge from-layer="390" from-port="0" to-layer="391" to-port="1" />
		<edge from-layer="391" from-port="2" to-layer="396" to-port="0" />
		<edge from-layer="392" from-port="0" to-layer="396" to-port="1" />
		<edge from-layer="393" from-port="0" to-layer="396" to-port="2" />
		<edge from-layer="394" from-port="0" to-layer="396" to-port="3" />
		<edge from-layer="395" from-port="0" to-layer="396" to-port="4" />
		<edge from-layer="396" from-port="5" to-layer="397" to-port="0" />
		<edge from-layer="397" from-port="1" to-layer="398" to-port="0" />
		<edge from-layer="398" from-port="1" to-layer="401" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="400" to-port="0" />
		<edge from-layer="400" from-port="1" to-layer="401" to-port="1" />
		<edge from-layer="401" from-port="2" to-layer="403" to-port="0" />
		<edge from-layer="402" from-port="0" to-layer="403" to-port="1" />
		<edge from-layer="403" from-port="2" to-layer="415" to-port="0" />
		<edge from-layer="404" from-port="0" to-layer="405" to-port="0" />
		<edge from-layer="405" from-port="1" to-layer="410" to-port="0" />
		<edge from-layer="406" from-port="0" to-layer="407" to-port="0" />
		<edge from-layer="407" from-port="1" to-layer="409" to-port="0" />
		<edge from-layer="408" from-port="0" to-layer="409" to-port="1" />
		<edge from-layer="409" from-port="2" to-layer="410" to-port="1" />
		<edge from-layer="410" from-port="2" to-layer="414" to-port="0" />
		<edge from-layer="411" from-port="0" to-layer="413" to-port="0" />
		<edge from-layer="412" from-port="0" to-layer="413" to-port="1" />
		<edge from-layer="413" from-port="2" to-layer="414" to-port="1" />
		<edge from-layer="414" from-port="2" to-layer="415" to-port="1" />
		<edge from-layer="415" from-port="2" to-layer="417" to-port="0" />
		<edge from-layer="416" from-port="0" to-layer="417" to-port="1" />
		<edge from-layer="417" from-port="2" to-layer="419" to-port="0" />
		<edge from-layer="418" from-port="0" to-layer="419" to-port="1" />
		<edge from-layer="419" from-port="2" to-layer="420" to-port="1" />
		<edge from-layer="420" from-port="2" to-layer="421" to-port="0" />
		<edge from-layer="421" from-port="5" to-layer="426" to-port="0" />
		<edge from-layer="422" from-port="0" to-layer="425" to-port="0" />
		<edge from-layer="423" from-port="0" to-layer="425" to-port="1" />
		<edge from-layer="424" from-port="0" to-layer="425" to-port="2" />
		<edge from-layer="425" from-port="3" to-layer="426" to-port="1" />
		<edge from-layer="426" from-port="2" to-layer="428" to-port="0" />
		<edge from-layer="427" from-port="0" to-layer="428" to-port="1" />
		<edge from-layer="428" from-port="2" to-layer="430" to-port="0" />
		<edge from-layer="429" from-port="0" to-layer="430" to-port="1" />
		<edge from-layer="430" from-port="2" to-layer="435" to-port="0" />
		<edge from-layer="431" from-port="0" to-layer="435" to-port="1" />
		<edge from-layer="432" from-port="0" to-layer="435" to-port="2" />
		<edge from-layer="433" from-port="0" to-layer="435" to-port="3" />
		<edge from-layer="434" from-port="0" to-layer="435" to-port="4" />
		<edge from-layer="435" from-port="5" to-layer="436" to-port="0" />
		<edge from-layer="436" from-port="1" to-layer="437" to-port="0" />
		<edge from-layer="437" from-port="1" to-layer="440" to-port="0" />
		<edge from-layer="438" from-port="0" to-layer="439" to-port="0" />
		<edge from-layer="439" from-port="1" to-layer="440" to-port="1" />
		<edge from-layer="440" from-port="2" to-layer="442" to-port="0" />
		<edge from-layer="441" from-port="0" to-layer="442" to-port="1" />
		<edge from-layer="442" from-port="2" to-layer="444" to-port="0" />
		<edge from-layer="443" from-port="0" to-layer="444" to-port="1" />
		<edge from-layer="444" from-port="2" to-layer="446" to-port="0" />
		<edge from-layer="445" from-port="0" to-layer="446" to-port="1" />
		<edge from-layer="446" from-port="2" to-layer="458" to-port="0" />
		<edge from-layer="447" from-port="0" to-layer="448" to-port="0" />
		<edge from-layer="448" from-port="1" to-layer="453" to-port="0" />
		<edge from-layer="449" from-port="0" to-layer="450" to-port="0" />
		<edge from-layer="450" from-port="1" to-layer="452" to-port="0" />
		<edge from-layer="451" from-port="0" to-layer="452" to-port="1" />
		<edge from-layer="452" from-port="2" to-layer="453" to-port="1" />
		<edge from-layer="453" from-port="2" to-layer="457" to-port="0" />
		<edge from-layer="454" from-port="0" to-layer="456" to-port="0" />
		<edge from-layer="455" from-port="0" to-layer="456" to-port="1" />
		<edge from-layer="456" from-port="2" to-layer="457" to-port="1" />
		<edge from-layer="457" from-port="2" to-layer="458" to-port="1" />
		<edge from-layer="458" from-port="2" to-layer="462" to-port="0" />
		<edge from-layer="459" from-port="0" to-layer="461" to-port="0" />
		<edge from-layer="460" from-port="0" to-layer="461" to-port="1" />
		<edge from-layer="461" from-port="2" to-layer="462" to-port="1" />
		<edge from-layer="462" from-port="2" to-layer="463" to-port="0" />
		<edge from-layer="463" from-port="1" to-layer="465" to-port="0" />
		<edge from-layer="464" from-port="0" to-layer="465" to-port="1" />
		<edge from-layer="465" from-port="2" to-layer="476" to-port="0" />
		<edge from-layer="465" from-port="2" to-layer="469" to-port="0" />
		<edge from-layer="466" from-port="0" to-layer="475" to-port="0" />
		<edge from-layer="466" from-port="0" to-layer="468" to-port="0" />
		<edge from-layer="467" from-port="0" to-layer="474" to-port="0" />
		<edge from-layer="467" from-port="0" to-layer="473" to-port="0" />
		<edge from-layer="468" from-port="1" to-layer="474" to-port="1" />
		<edge from-layer="469" from-port="1" to-layer="470" to-port="0" />
		<edge from-layer="470" from-port="1" to-layer="472" to-port="0" />
		<edge from-layer="471" from-port="0" to-layer="472" to-port="1" />
		<edge from-layer="472" from-port="2" to-layer="473" to-port="1" />
		<edge from-layer="473" from-port="2" to-layer="474" to-port="2" />
		<edge from-layer="474" from-port="3" to-layer="475" to-port="1" />
		<edge from-layer="475" from-port="2" to-layer="476" to-port="1" />
		<edge from-layer="476" from-port="2" to-layer="524" to-port="0" />
		<edge from-layer="476" from-port="2" to-layer="533" to-port="0" />
		<edge from-layer="476" from-port="2" to-layer="478" to-port="0" />
		<edge from-layer="476" from-port="2" to-layer="662" to-port="1" />
		<edge from-layer="476" from-port="2" to-layer="542" to-port="0" />
		<edge from-layer="477" from-port="0" to-layer="478" to-port="1" />
		<edge from-layer="478" from-port="2" to-layer="480" to-port="0" />
		<edge from-layer="478" from-port="2" to-layer="565" to-port="0" />
		<edge from-layer="479" from-port="0" to-layer="480" to-port="1" />
		<edge from-layer="480" from-port="3" to-layer="482" to-port="0" />
		<edge from-layer="481" from-port="0" to-layer="482" to-port="1" />
		<edge from-layer="482" from-port="2" to-layer="486" to-port="0" />
		<edge from-layer="482" from-port="2" to-layer="484" to-port="0" />
		<edge from-layer="482" from-port="2" to-layer="488" to-port="0" />
		<edge from-layer="483" from-port="0" to-layer="484" to-port="1" />
		<edge from-layer="483" from-port="0" to-layer="486" to-port="1" />
		<edge from-layer="484" from-port="2" to-layer="491" to-port="0" />
		<edge from-layer="484" from-port="2" to-layer="485" to-port="0" />
		<edge from-layer="485" from-port="2" to-layer="496" to-port="0" />
		<edge from-layer="485" from-port="2" to-layer="547" to-port="0" />
		<edge from-layer="486" from-port="2" to-layer="494" to-port="0" />
		<edge from-layer="487" from-port="0" to-layer="548" to-port="0" />
		<edge from-layer="487" from-port="0" to-layer="554" to-port="0" />
		<edge from-layer="487" from-port="0" to-layer="514" to-port="0" />
		<edge from-layer="487" from-port="0" to-layer="488" to-port="1" />
		<edge from-layer="487" from-port="0" to-layer="506" to-port="0" />
		<edge from-layer="488" from-port="2" to-layer="490" to-port="0" />
		<edge from-layer="489" from-port="0" to-layer="490" to-port="1" />
		<edge from-layer="490" from-port="2" to-layer="492" to-port="0" />
		<edge from-layer="491" from-port="1" to-layer="492" to-port="1" />
		<edge from-layer="492" from-port="2" to-layer="493" to-port="0" />
		<edge from-layer="493" from-port="1" to-layer="494" to-port="1" />
		<edge from-layer="494" from-port="2" to-layer="495" to-port="0" />
		<edge from-layer="495" from-port="2" to-layer="496" to-port="1" />
		<edge from-layer="495" from-port="2" to-layer="505" to-port="0" />
		<edge from-layer="496" from-port="2" to-layer="497" to-port="0" />
		<edge from-layer="497" from-port="1" to-layer="655" to-port="0" />
		<edge from-layer="498" from-port="0" to-layer="577" to-port="0" />
		<edge from-layer="499" from-port="0" to-layer="576" to-port="0" />
		<edge from-layer="500" from-port="0" to-layer="517" to-port="0" />
		<edge from-layer="500" from-port="0" to-layer="557" to-port="0" />
		<edge from-layer="501" from-port="0" to-layer="555" to-port="0" />
		<edge from-layer="501" from-port="0" to-layer="515" to-port="0" />
		<edge from-layer="502" from-port="0" to-layer="551" to-port="0" />
		<edge from-layer="502" from-port="0" to-layer="509" to-port="0" />
		<edge from-layer="503" from-port="0" to-layer="549" to-port="0" />
		<edge from-layer="503" from-port="0" to-layer="507" to-port="0" />
		<edge from-layer="504" from-port="0" to-layer="505" to-port="1" />
		<edge from-layer="504" from-port="0" to-layer="547" to-port="1" />
		<edge from-layer="505" from-port="2" to-layer="506" to-port="1" />
		<edge from-layer="506" from-port="2" to-layer="507" to-port="1" />
		<edge from-layer="507" from-port="2" to-layer="508" to-port="0" />
		<edge from-layer="508" from-port="2" to-layer="509" to-port="1" />
		<edge from-layer="509" from-port="2" to-layer="511" to-port="0" />
		<edge from-layer="510" from-port="0" to-layer="511" to-port="1" />
		<edge from-layer="510" from-port="0" to-layer="552" to-port="1" />
		<edge from-layer="511" from-port="2" to-layer="513" to-port="0" />
		<edge from-layer="512" from-port="0" to-layer="513" to-port="1" />
		<edge from-layer="512" from-port="0" to-layer="553" to-port="1" />
		<edge from-layer="513" from-port="2" to-layer="514" to-port="1" />
		<edge from-layer="514" from-port="2" to-layer="515" to-port="1" />
		<edge from-layer="515" from-port="2" to-layer="516" to-port="0" />
		<edge from-layer="516" from-port="2" to-layer="517" to-port="1" />
		<edge from-layer="517" from-port="2" to-layer="530" to-port="0" />
		<edge from-layer="517" from-port="2" to-layer="521" to-port="0" />
		<edge from-layer="517" from-port="2" to-layer="539" to-port="0" />
		<edge from-layer="518" from-port="0" to-layer="520" to-port="0" />
		<edge from-layer="519" from-port="1" to-layer="520" to-port="1" />
		<edge from-layer="520" from-port="2" to-layer="521" to-port="3" />
		<edge from-layer="521" from-port="5" to-layer="522" to-port="0" />
		<edge from-layer="522" from-port="2" to-layer="523" to-port="0" />
		<edge from-layer="523" from-port="2" to-layer="524" to-port="1" />
		<edge from-layer="524" from-port="2" to-layer="525" to-port="0" />
		<edge from-layer="525" from-port="2" to-layer="526" to-port="0" />
		<edge from-layer="526" from-port="2" to-layer="545" to-port="0" />
		<edge from-layer="527" from-port="0" to-layer="529" to-port="0" />
		<edge from-layer="528" from-port="1" to-layer="529" to-port="1" />
		<edge from-layer="529" from-port="2" to-layer="530" to-port="3" />
		<edge from-layer="530" from-port="5" to-layer="531" to-port="0" />
		<edge from-layer="531" from-port="2" to-layer="532" to-port="0" />
		<edge from-layer="532" from-port="2" to-layer="533" to-port="1" />
		<edge from-layer="533" from-port="2" to-layer="534" to-port="0" />
		<edge from-layer="534" from-port="2" to-layer="535" to-port="0" />
		<edge from-layer="535" from-port="2" to-layer="545" to-port="1" />
		<edge from-layer="536" from-port="0" to-layer="538" to-port="0" />
		<edge from-layer="537" from-port="1" to-layer="538" to-port="1" />
		<edge from-layer="538" from-port="2" to-layer="539" to-port="3" />
		<edge from-layer="539" from-port="5" to-layer="540" to-port="0" />
		<edge from-layer="540" from-port="2" to-layer="541" to-port="0" />
		<edge from-layer="541" from-port="2" to-layer="542" to-port="1" />
		<edge from-layer="542" from-port="2" to-layer="543" to-port="0" />
		<edge from-layer="543" from-port="2" to-layer="544" to-port="0" />
		<edge from-layer="544" from-port="2" to-layer="545" to-port="2" />
		<edge from-layer="545" from-port="3" to-layer="546" to-port="0" />
		<edge from-layer="546" from-port="2" to-layer="559" to-port="0" />
		<edge from-layer="547" from-port="2" to-layer="548" to-port="1" />
		<edge from-layer="548" from-port="2" to-layer="549" to-port="1" />
		<edge from-layer="549" from-port="2" to-layer="550" to-port="0" />
		<edge from-layer="550" from-port="2" to-layer="551" to-port="1" />
		<edge from-layer="551" from-port="2" to-layer="552" to-port="0" />
		<edge from-layer="552" from-port="2" to-layer="553" to-port="0" />
		<edge from-layer="553" from-port="2" to-layer="554" to-port="1" />
		<edge from-layer="554" from-port="2" to-layer="555" to-port="1" />
		<edge from-layer="555" from-port="2" to-layer="556" to-port="0" />
		<edge from-layer="556" from-port="2" to-layer="557" to-port="1" />
		<edge from-layer="557" from-port="2" to-layer="558" to-port="0" />
		<edge from-layer="558" from-port="2" to-layer="559" to-port="1" />
		<edge from-layer="559" from-port="2" to-layer="561" to-port="0" />
		<edge from-layer="560" from-port="0" to-layer="588" to-port="0" />
		<edge from-layer="560" from-port="0" to-layer="590" to-port="1" />
		<edge from-layer="560" from-port="0" to-layer="561" to-port="1" />
		<edge from-layer="560" from-port="0" to-layer="612" to-port="2" />
		<edge from-layer="561" from-port="2" to-layer="563" to-port="0" />
		<edge from-layer="562" from-port="0" to-layer="563" to-port="1" />
		<edge from-layer="563" from-port="2" to-layer="575" to-port="0" />
		<edge from-layer="563" from-port="2" to-layer="568" to-port="0" />
		<edge from-layer="564" from-port="0" to-layer="573" to-port="0" />
		<edge from-layer="565" from-port="2" to-layer="704" to-port="0" />
		<edge from-layer="565" from-port="2" to-layer="571" to-port="0" />
		<edge from-layer="566" from-port="0" to-layer="570" to-port="0" />
		<edge from-layer="567" from-port="0" to-layer="569" to-port="0" />
		<edge from-layer="567" from-port="0" to-layer="696" to-port="0" />
		<edge from-layer="568" from-port="2" to-layer="569" to-port="1" />
		<edge from-layer="569" from-port="2" to-layer="570" to-port="1" />
		<edge from-layer="570" from-port="2" to-layer="571" to-port="1" />
		<edge from-layer="571" from-port="2" to-layer="572" to-port="1" />
		<edge from-layer="572" from-port="2" to-layer="573" to-port="1" />
		<edge from-layer="573" from-port="2" to-layer="574" to-port="0" />
		<edge from-layer="574" from-port="2" to-layer="575" to-port="1" />
		<edge from-layer="575" from-port="2" to-layer="576" to-port="1" />
		<edge from-layer="576" from-port="2" to-layer="577" to-port="1" />
		<edge from-layer="577" from-port="2" to-layer="578" to-port="0" />
		<edge from-layer="578" from-port="1" to-layer="626" to-port="0" />
		<edge from-layer="578" from-port="1" to-layer="607" to-port="0" />
		<edge from-layer="578" from-port="1" to-layer="590" to-port="0" />
		<edge from-layer="578" from-port="1" to-layer="584" to-port="0" />
		<edge from-layer="578" from-port="1" to-layer="621" to-port="0" />
		<edge from-layer="578" from-port="1" to-layer="598" to-port="0" />
		<edge from-layer="578" from-port="1" to-layer="612" to-port="0" />
		<edge from-layer="579" from-port="0" to-layer="582" to-port="0" />
		<edge from-layer="579" from-port="0" to-layer="584" to-port="1" />
		<edge from-layer="580" from-port="0" to-layer="619" to-port="0" />
		<edge from-layer="580" from-port="0" to-layer="621" to-port="1" />
		<edge from-layer="580" from-port="0" to-layer="584" to-port="2" />
		<edge from-layer="581" from-port="0" to-layer="583" to-port="0" />
		<edge from-layer="582" from-port="1" to-layer="583" to-port="1" />
		<edge from-layer="583" from-port="2" to-layer="584" to-port="3" />
		<edge from-layer="584" from-port="5" to-layer="585" to-port="0" />
		<edge from-layer="585" from-port="2" to-layer="594" to-port="0" />
		<edge from-layer="585" from-port="2" to-layer="635" to-port="0" />
		<edge from-layer="585" from-port="2" to-layer="632" to-port="0" />
		<edge from-layer="586" from-port="0" to-layer="605" to-port="0" />
		<edge from-layer="586" from-port="0" to-layer="590" to-port="2" />
		<edge from-layer="586" from-port="0" to-layer="607" to-port="1" />
		<edge from-layer="587" from-port="0" to-layer="589" to-port="0" />
		<edge from-layer="588" from-port="1" to-layer="589" to-port="1" />
		<edge from-layer="589" from-port="2" to-layer="590" to-port="3" />
		<edge from-layer="590" from-port="5" to-layer="591" to-port="0" />
		<edge from-layer="591" from-port="2" to-layer="593" to-port="0" />
		<edge from-layer="592" from-port="0" to-layer="615" to-port="1" />
		<edge from-layer="592" from-port="0" to-layer="688" to-port="1" />
		<edge from-layer="592" from-port="0" to-layer="634" to-port="1" />
		<edge from-layer="592" from-port="0" to-layer="636" to-port="1" />
		<edge from-layer="592" from-port="0" to-layer="593" to-port="1" />
		<edge from-layer="592" from-port="0" to-layer="674" to-port="1" />
		<edge from-layer="592" from-port="0" to-layer="664" to-port="1" />
		<edge from-layer="593" from-port="2" to-layer="640" to-port="1" />
		<edge from-layer="593" from-port="2" to-layer="629" to-port="1" />
		<edge from-layer="593" from-port="2" to-layer="594" to-port="1" />
		<edge from-layer="594" from-port="2" to-layer="600" to-port="0" />
		<edge from-layer="595" from-port="0" to-layer="597" to-port="0" />
		<edge from-layer="596" from-port="1" to-layer="597" to-port="1" />
		<edge from-layer="597" from-port="2" to-layer="598" to-port="3" />
		<edge from-layer="598" from-port="5" to-layer="599" to-port="0" />
		<edge from-layer="599" from-port="2" to-layer="635" to-port="1" />
		<edge from-layer="599" from-port="2" to-layer="632" to-port="1" />
		<edge from-layer="599" from-port="2" to-layer="600" to-port="1" />
		<edge from-layer="600" from-port="2" to-layer="602" to-port="0" />
		<edge from-layer="601" from-port="0" to-layer="602" to-port="1" />
		<edge from-layer="601" from-port="0" to-layer="642" to-port="1" />
		<edge from-layer="602" from-port="2" to-layer="648" to-port="1" />
		<edge from-layer="602" from-port="2" to-layer="616" to-port="0" />
		<edge from-layer="603" from-port="0" to-layer="607" to-port="2" />
		<edge from-layer="604" from-port="0" to-layer="606" to-port="0" />
		<edge from-layer="605" from-port="1" to-layer="606" to-port="1" />
		<edge from-layer="606" from-port="2" to-layer="607" to-port="3" />
		<edge from-layer="607" from-port="5" to-layer="608" to-port="0" />
		<edge from-layer="608" from-port="2" to-layer="630" to-port="0" />
		<edge from-layer="608" from-port="2" to-layer="614" to-port="0" />
		<edge from-layer="608" from-port="2" to-layer="640" to-port="0" />
		<edge from-layer="609" from-port="0" to-layer="611" to-port="0" />
		<edge from-layer="610" from-port="1" to-layer="611" to-port="1" />
		<edge from-layer="611" from-port="2" to-layer="612" to-port="3" />
		<edge from-layer="612" from-port="5" to-layer="613" to-port="0" />
		<edge from-layer="613" from-port="2" to-layer="641" to-port="1" />
		<edge from-layer="613" from-port="2" to-layer="630" to-port="1" />
		<edge from-layer="613" from-port="2" to-layer="614" to-port="1" />
		<edge from-layer="614" from-port="2" to-layer="615" to-port="0" />
		<edge from-layer="615" from-port="2" to-layer="644" to-port="1" />
		<edge from-layer="615" from-port="2" to-layer="616" to-port="1" />
		<edge from-layer="616" from-port="2" to-layer="638" to-port="0" />
		<edge from-layer="617" from-port="0" to-layer="621" to-port="2" />
		<edge from-layer="618" from-port="0" to-layer="620" to-port="0" />
		<edge from-layer="619" from-port="1" to-layer="620" to-port="1" />
		<edge from-layer="620" from-port="2" to-layer="621" to-port="3" />
		<edge from-layer="621" from-port="5" to-layer="622" to-port="0" />
		<edge from-layer="622" from-port="2" to-layer="628" to-port="0" />
		<edge from-layer="623" from-port="0" to-layer="625" to-port="0" />
		<edge from-layer="624" from-port="1" to-layer="625" to-port="1" />
		<edge from-layer="625" from-port="2" to-layer="626" to-port="3" />
		<edge from-layer="626" from-port="5" to-layer="627" to-port="0" />
		<edge from-layer="627" from-port="2" to-layer="628" to-port="1" />
		<edge from-layer="628" from-port="2" to-layer="629" to-port="0" />
		<edge from-layer="629" from-port="2" to-layer="631" to-port="0" />
		<edge from-layer="630" from-port="2" to-layer="631" to-port="1" />
		<edge from-layer="631" from-port="2" to-layer="633" to-port="0" />
		<edge from-layer="632" from-port="2" to-layer="633" to-port="1" />
		<edge from-layer="633" from-port="2" to-layer="634" to-port="0" />
		<edge from-layer="634" from-port="2" to-layer="649" to-port="0" />
		<edge from-layer="634" from-port="2" to-layer="644" to-port="0" />
		<edge from-layer="634" from-port="2" to-layer="649" to-port="1" />
		<edge from-layer="634" from-port="2" to-layer="637" to-port="0" />
		<edge from-layer="635" from-port="2" to-layer="636" to-port="0" />
		<edge from-layer="636" from-port="2" to-layer="637" to-port="1" />
		<edge from-layer="636" from-port="2" to-layer="643" to-port="1" />
		<edge from-layer="637" from-port="2" to-layer="638" to-port="1" />
		<edge from-layer="638" from-port="2" to-layer="639" to-port="0" />
		<edge from-layer="639" from-port="2" to-layer="647" to-port="0" />
		<edge from-layer="640" from-port="2" to-layer="641" to-port="0" />
		<edge from-layer="641" from-port="2" to-layer="642" to-port="0" />
		<edge from-layer="642" from-port="2" to-layer="648" to-port="0" />
		<edge from-layer="642" from-port="2" to-layer="643" to-port="0" />
		<edge from-layer="643" from-port="2" to-layer="645" to-port="0" />
		<edge from-layer="644" from-port="2" to-layer="645" to-port="1" />
		<edge from-layer="645" from-port="2" to-layer="646" to-port="0" />
		<edge from-layer="646" from-port="2" to-layer="647" to-port="1" />
		<edge from-layer="647" from-port="2" to-layer="654" to-port="0" />
		<edge from-layer="648" from-port="2" to-layer="650" to-port="0" />
		<edge from-layer="649" from-port="2" to-layer="650" to-port="1" />
		<edge from-layer="650" from-port="2" to-layer="651" to-port="0" />
		<edge from-layer="651" from-port="2" to-layer="652" to-port="0" />
		<edge from-layer="651" from-port="2" to-layer="653" to-port="2" />
		<edge from-layer="652" from-port="2" to-layer="653" to-port="0" />
		<edge from-layer="653" from-port="3" to-layer="654" to-port="1" />
		<edge from-layer="654" from-port="2" to-layer="655" to-port="1" />
		<edge from-layer="655" from-port="2" to-layer="657" to-port="0" />
		<edge from-layer="656" from-port="0" to-layer="666" to-port="1" />
		<edge from-layer="656" from-port="0" to-layer="657" to-port="1" />
		<edge from-layer="657" from-port="2" to-layer="658" to-port="1" />
		<edge from-layer="658" from-port="2" to-layer="659" to-port="1" />
		<edge from-layer="659" from-port="2" to-layer="709" to-port="0" />
		<edge from-layer="659" from-port="2" to-layer="666" to-port="0" />
		<edge from-layer="660" from-port="0" to-layer="701" to-port="0" />
		<edge from-layer="661" from-port="0" to-layer="663" to-port="0" />
		<edge from-layer="662" from-port="2" to-layer="663" to-port="1" />
		<edge from-layer="663" from-port="2" to-layer="664" to-port="0" />
		<edge from-layer="664" from-port="2" to-layer="679" to-port="0" />
		<edge from-layer="664" from-port="2" to-layer="695" to-port="0" />
		<edge from-layer="665" from-port="0" to-layer="687" to-port="0" />
		<edge from-layer="665" from-port="0" to-layer="673" to-port="0" />
		<edge from-layer="666" from-port="2" to-layer="684" to-port="0" />
		<edge from-layer="666" from-port="2" to-layer="670" to-port="0" />
		<edge from-layer="667" from-port="0" to-layer="669" to-port="0" />
		<edge from-layer="668" from-port="1" to-layer="669" to-port="1" />
		<edge from-layer="669" from-port="2" to-layer="670" to-port="3" />
		<edge from-layer="670" from-port="5" to-layer="671" to-port="0" />
		<edge from-layer="671" from-port="2" to-layer="672" to-port="0" />
		<edge from-layer="672" from-port="2" to-layer="673" to-port="1" />
		<edge from-layer="673" from-port="2" to-layer="674" to-port="0" />
		<edge from-layer="674" from-port="2" to-layer="676" to-port="0" />
		<edge from-layer="675" from-port="0" to-layer="676" to-port="1" />
		<edge from-layer="675" from-port="0" to-layer="689" to-port="1" />
		<edge from-layer="676" from-port="2" to-layer="677" to-port="0" />
		<edge from-layer="677" from-port="1" to-layer="678" to-port="0" />
		<edge from-layer="678" from-port="2" to-layer="679" to-port="1" />
		<edge from-layer="679" from-port="2" to-layer="680" to-port="0" />
		<edge from-layer="680" from-port="2" to-layer="691" to-port="0" />
		<edge from-layer="681" from-port="0" to-layer="683" to-port="0" />
		<edge from-layer="682" from-port="1" to-layer="683" to-port="1" />
		<edge from-layer="683" from-port="2" to-layer="684" to-port="3" />
		<edge from-layer="684" from-port="5" to-layer="685" to-port="0" />
		<edge from-layer="685" from-port="2" to-layer="686" to-port="0" />
		<edge from-layer="686" from-port="2" to-layer="687" to-port="1" />
		<edge from-layer="687" from-port="2" to-layer="688" to-port="0" />
		<edge from-layer="688" from-port="2" to-layer="689" to-port="0" />
		<edge from-layer="689" from-port="2" to-layer="690" to-port="0" />
		<edge from-layer="690" from-port="1" to-layer="691" to-port="1" />
		<edge from-layer="691" from-port="2" to-layer="692" to-port="0" />
		<edge from-layer="692" from-port="2" to-layer="698" to-port="0" />
		<edge from-layer="693" from-port="0" to-layer="697" to-port="0" />
		<edge from-layer="694" from-port="0" to-layer="695" to-port="1" />
		<edge from-layer="695" from-port="2" to-layer="696" to-port="1" />
		<edge from-layer="696" from-port="2" to-layer="697" to-port="1" />
		<edge from-layer="697" from-port="2" to-layer="698" to-port="1" />
		<edge from-layer="698" from-port="2" to-layer="700" to-port="0" />
		<edge from-layer="699" from-port="0" to-layer="700" to-port="1" />
		<edge from-layer="700" from-port="2" to-layer="701" to-port="1" />
		<edge from-layer="701" from-port="2" to-layer="702" to-port="1" />
		<edge from-layer="702" from-port="2" to-layer="707" to-port="0" />
		<edge from-layer="703" from-port="0" to-layer="704" to-port="1" />
		<edge from-layer="704" from-port="2" to-layer="705" to-port="1" />
		<edge from-layer="705" from-port="2" to-layer="706" to-port="1" />
		<edge from-layer="706" from-port="2" to-layer="707" to-port="1" />
		<edge from-layer="707" from-port="2" to-layer="708" to-port="0" />
		<edge from-layer="708" from-port="2" to-layer="709" to-port="1" />
		<edge from-layer="709" from-port="2" to-layer="710" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
	</rt_info>
</net>
