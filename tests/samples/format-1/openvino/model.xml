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
		<layer id="1" name="val_347" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_347" />
			</output>
		</layer>
		<layer id="2" name="val_296" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_296" />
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
		<layer id="23" name="Constant_26" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="288" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="24" name="Constant_29" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="292" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="25" name="Constant_21" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="26" name="Constant_22" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="27" name="FakeQuantize_30" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="28" name="QuantizeLinear_div_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_div_1">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="Convert_33" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="zero_point_div_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="304" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_div_1" />
			</output>
		</layer>
		<layer id="31" name="Convert_32" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="32" name="Subtract_34" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="scale_div_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="308" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_div_1" />
			</output>
		</layer>
		<layer id="34" name="DequantizeLinear_div_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_div_1">
					<dim>-1</dim>
					<dim>3</dim>
					<dim>64</dim>
					<dim>64</dim>
				</port>
			</output>
		</layer>
		<layer id="35" name="q_output_model.backbone.vit.patch_embed.proj.weight_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 3, 8, 8" offset="312" size="9216" />
			<output>
				<port id="0" precision="I8" names="q_output_model.backbone.vit.patch_embed.proj.weight_1">
					<dim>48</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="36" name="Convert_44" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>48</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="37" name="zero_point_model.backbone.vit.patch_embed.proj.weight_1" type="Const" version="opset1">
			<data element_type="i8" shape="48" offset="9528" size="48" />
			<output>
				<port id="0" precision="I8" names="zero_point_model.backbone.vit.patch_embed.proj.weight_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="38" name="Convert_39" type="Convert" version="opset1">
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
		<layer id="39" name="Constant_42" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="9576" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="Reshape_43" type="Reshape" version="opset1">
			<data special_zero="true" />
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
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="Subtract_45" type="Subtract" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>48</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="scale_model.backbone.vit.patch_embed.proj.weight_1" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="9608" size="192" />
			<output>
				<port id="0" precision="FP32" names="scale_model.backbone.vit.patch_embed.proj.weight_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="Constant_40" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="9576" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="Reshape_41" type="Reshape" version="opset1">
			<data special_zero="true" />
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
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="DequantizeLinear_model.backbone.vit.patch_embed.proj.weight_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>48</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>48</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="dq_output_model.backbone.vit.patch_embed.proj.weight_1">
					<dim>48</dim>
					<dim>3</dim>
					<dim>8</dim>
					<dim>8</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="node_conv2d/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="47" name="model.backbone.vit.patch_embed.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="9800" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.patch_embed.proj.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="48" name="Constant_51" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="49" name="ShapeOf_57" type="ShapeOf" version="opset3">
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
		<layer id="50" name="ShapeOf_49" type="ShapeOf" version="opset3">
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
		<layer id="51" name="ShapeOf_50" type="ShapeOf" version="opset3">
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
		<layer id="52" name="Constant_52" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="9992" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="Subtract_53" type="Subtract" version="opset1">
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
		<layer id="54" name="Broadcast_54" type="Broadcast" version="opset3">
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
		<layer id="55" name="Concat_58" type="Concat" version="opset1">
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
		<layer id="56" name="Reshape_59" type="Reshape" version="opset1">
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
		<layer id="57" name="node_conv2d" type="Add" version="opset1">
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
		<layer id="58" name="val_374" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="10000" size="24" />
			<output>
				<port id="0" precision="I64" names="val_374">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="59" name="node_Reshape_427" type="Reshape" version="opset1">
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
		<layer id="60" name="Constant_63" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="10024" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="node_transpose" type="Transpose" version="opset1">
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
		<layer id="62" name="node_cat" type="Concat" version="opset1">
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
		<layer id="63" name="model.backbone.vit.pos_embed" type="Const" version="opset1">
			<data element_type="f32" shape="1, 65, 48" offset="10048" size="12480" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.pos_embed">
					<dim>1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="node_add_42" type="Add" version="opset1">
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
		<layer id="65" name="Constant_77" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="248" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="66" name="Constant_76" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="67" name="Constant_75" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="68" name="Range_78" type="Range" version="opset4">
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
		<layer id="69" name="MVN_79" type="MVN" version="opset6">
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
		<layer id="70" name="model.backbone.vit.blocks.0.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="22528" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.norm1.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="71" name="Multiply_87" type="Multiply" version="opset1">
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
		<layer id="72" name="model.backbone.vit.blocks.0.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="22720" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.norm1.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="node_layer_norm" type="Add" version="opset1">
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
		<layer id="74" name="node_layer_norm_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="22912" size="192" />
			<output>
				<port id="0" precision="FP32" names="node_layer_norm_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="node_layer_norm_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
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
		<layer id="76" name="Constant_98" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="77" name="Constant_101" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="78" name="Constant_93" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="79" name="Constant_94" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="80" name="FakeQuantize_102" type="FakeQuantize" version="opset1">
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
		<layer id="81" name="QuantizeLinear_node_layer_norm_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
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
		<layer id="82" name="Convert_105" type="Convert" version="opset1">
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
		<layer id="83" name="zero_point_node_layer_norm_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="23112" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_layer_norm_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="84" name="Convert_104" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="85" name="Subtract_106" type="Subtract" version="opset1">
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
		<layer id="86" name="scale_node_layer_norm_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="23116" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_layer_norm_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="87" name="DequantizeLinear_node_layer_norm_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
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
		<layer id="88" name="q_output_val_16_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 144" offset="23120" size="6912" />
			<output>
				<port id="0" precision="I8" names="q_output_val_16_1">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="Convert_116" type="Convert" version="opset1">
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
		<layer id="90" name="zero_point_val_16_1" type="Const" version="opset1">
			<data element_type="i8" shape="144" offset="30032" size="144" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_16_1">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="91" name="Convert_111" type="Convert" version="opset1">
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
		<layer id="92" name="Constant_114" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="30176" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="93" name="Reshape_115" type="Reshape" version="opset1">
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
		<layer id="94" name="Subtract_117" type="Subtract" version="opset1">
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
		<layer id="95" name="scale_val_16_1" type="Const" version="opset1">
			<data element_type="f32" shape="144" offset="30192" size="576" />
			<output>
				<port id="0" precision="FP32" names="scale_val_16_1">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="Constant_112" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="30176" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="Reshape_113" type="Reshape" version="opset1">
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
		<layer id="98" name="DequantizeLinear_val_16_1" type="Multiply" version="opset1">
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
		<layer id="99" name="node_MatMul_15" type="MatMul" version="opset1">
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
		<layer id="100" name="model.backbone.vit.blocks.0.attn.qkv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="144" offset="30768" size="576" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.attn.qkv.bias">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="101" name="node_linear" type="Add" version="opset1">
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
		<layer id="102" name="val_375" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="31344" size="40" />
			<output>
				<port id="0" precision="I64" names="val_375">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="103" name="node_Reshape_431" type="Reshape" version="opset1">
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
		<layer id="104" name="Constant_124" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="31384" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="node_permute_1" type="Transpose" version="opset1">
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
		<layer id="106" name="val_25" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" names="val_25">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="Constant_127" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="ShapeOf_128" type="ShapeOf" version="opset3">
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
		<layer id="109" name="Broadcast_129" type="Broadcast" version="opset3">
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
		<layer id="110" name="node_Slice_26" type="Slice" version="opset8">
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
		<layer id="111" name="node_unbind__0" type="Squeeze" version="opset1">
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
		<layer id="112" name="val_61" type="Const" version="opset1">
			<data element_type="f32" shape="1" offset="31424" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_61">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="113" name="node_Mul_60" type="Multiply" version="opset1">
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
		<layer id="114" name="val_31" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="9992" size="8" />
			<output>
				<port id="0" precision="I64" names="val_31">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="115" name="Constant_136" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="116" name="ShapeOf_137" type="ShapeOf" version="opset3">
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
		<layer id="117" name="Broadcast_138" type="Broadcast" version="opset3">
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
		<layer id="118" name="node_Slice_31" type="Slice" version="opset8">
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
		<layer id="119" name="node_unbind__1" type="Squeeze" version="opset1">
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
		<layer id="120" name="node_Shape_45" type="ShapeOf" version="opset3">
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
		<layer id="121" name="val_51" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="31432" size="8" />
			<output>
				<port id="0" precision="I64" names="val_51">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="Constant_164" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="123" name="ShapeOf_165" type="ShapeOf" version="opset3">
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
		<layer id="124" name="Broadcast_166" type="Broadcast" version="opset3">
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
		<layer id="125" name="Constant_170" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="126" name="node_Slice_50" type="Slice" version="opset8">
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
		<layer id="127" name="val_163" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="31440" size="8" />
			<output>
				<port id="0" precision="I64" names="val_163">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="Constant_155" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="ShapeOf_156" type="ShapeOf" version="opset3">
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
		<layer id="130" name="Broadcast_157" type="Broadcast" version="opset3">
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
		<layer id="131" name="Constant_161" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="node_Slice_48" type="Slice" version="opset8">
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
		<layer id="133" name="node_Concat_54" type="Concat" version="opset1">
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
		<layer id="134" name="node_Reshape_55" type="Reshape" version="opset1">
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
		<layer id="135" name="Constant_182" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="10024" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="136" name="node_Transpose_56" type="Transpose" version="opset1">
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
		<layer id="137" name="Constant_172" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="138" name="ShapeOf_173" type="ShapeOf" version="opset3">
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
		<layer id="139" name="Broadcast_174" type="Broadcast" version="opset3">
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
		<layer id="140" name="Constant_178" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="node_Slice_52" type="Slice" version="opset8">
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
		<layer id="142" name="node_Concat_57" type="Concat" version="opset1">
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
		<layer id="143" name="node_Reshape_58" type="Reshape" version="opset1">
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
		<layer id="144" name="node_Mul_63" type="Multiply" version="opset1">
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
		<layer id="145" name="node_MatMul_64" type="MatMul" version="opset1">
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
		<layer id="146" name="node_Softmax_65" type="SoftMax" version="opset8">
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
		<layer id="147" name="val_35" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="31448" size="8" />
			<output>
				<port id="0" precision="I64" names="val_35">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="148" name="Constant_145" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="ShapeOf_146" type="ShapeOf" version="opset3">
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
		<layer id="150" name="Broadcast_147" type="Broadcast" version="opset3">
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
		<layer id="151" name="node_Slice_35" type="Slice" version="opset8">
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
		<layer id="152" name="node_unbind__2" type="Squeeze" version="opset1">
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
		<layer id="153" name="node_scaled_dot_product_attention" type="MatMul" version="opset1">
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
		<layer id="154" name="Constant_192" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="31456" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="node_transpose_1" type="Transpose" version="opset1">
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
		<layer id="156" name="val_376" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="31488" size="24" />
			<output>
				<port id="0" precision="I64" names="val_376">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="157" name="node_Reshape_434" type="Reshape" version="opset1">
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
		<layer id="158" name="node_Reshape_434_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="31512" size="192" />
			<output>
				<port id="0" precision="FP32" names="node_Reshape_434_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="159" name="node_Reshape_434_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="node_Reshape_434_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="160" name="Constant_205" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="31704" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="161" name="Constant_208" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="31708" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="162" name="Constant_200" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="163" name="Constant_201" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="164" name="FakeQuantize_209" type="FakeQuantize" version="opset1">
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
		<layer id="165" name="QuantizeLinear_node_Reshape_434_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_Reshape_434_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="Convert_212" type="Convert" version="opset1">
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
		<layer id="167" name="zero_point_node_Reshape_434_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="31712" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_Reshape_434_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="168" name="Convert_211" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="169" name="Subtract_213" type="Subtract" version="opset1">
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
		<layer id="170" name="scale_node_Reshape_434_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="31716" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_Reshape_434_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="171" name="DequantizeLinear_node_Reshape_434_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="dq_output_node_Reshape_434_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="q_output_val_73_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 48" offset="31720" size="2304" />
			<output>
				<port id="0" precision="I8" names="q_output_val_73_1">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="Convert_223" type="Convert" version="opset1">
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
		<layer id="174" name="zero_point_val_73_1" type="Const" version="opset1">
			<data element_type="i8" shape="48" offset="9528" size="48" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_73_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="Convert_218" type="Convert" version="opset1">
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
		<layer id="176" name="Constant_221" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="34024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="Reshape_222" type="Reshape" version="opset1">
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
		<layer id="178" name="Subtract_224" type="Subtract" version="opset1">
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
		<layer id="179" name="scale_val_73_1" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="34040" size="192" />
			<output>
				<port id="0" precision="FP32" names="scale_val_73_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="180" name="Constant_219" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="34024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="181" name="Reshape_220" type="Reshape" version="opset1">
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
		<layer id="182" name="DequantizeLinear_val_73_1" type="Multiply" version="opset1">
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
		<layer id="183" name="node_MatMul_72" type="MatMul" version="opset1">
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
		<layer id="184" name="model.backbone.vit.blocks.0.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="34232" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.attn.proj.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="node_linear_1" type="Add" version="opset1">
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
		<layer id="186" name="model.backbone.vit.blocks.0.ls1.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="34424" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.ls1.gamma">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="node_mul_61" type="Multiply" version="opset1">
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
		<layer id="188" name="node_add_103" type="Add" version="opset1">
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
		<layer id="189" name="Constant_236" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="248" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="190" name="Constant_235" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="191" name="Constant_234" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="192" name="Range_237" type="Range" version="opset4">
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
		<layer id="193" name="MVN_238" type="MVN" version="opset6">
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
		<layer id="194" name="model.backbone.vit.blocks.0.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="34616" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.norm2.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="Multiply_246" type="Multiply" version="opset1">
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
		<layer id="196" name="model.backbone.vit.blocks.0.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="34808" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.norm2.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="node_layer_norm_1" type="Add" version="opset1">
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
		<layer id="198" name="node_layer_norm_1_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="35000" size="192" />
			<output>
				<port id="0" precision="FP32" names="node_layer_norm_1_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="node_layer_norm_1_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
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
		<layer id="200" name="Constant_257" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="35192" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="201" name="Constant_260" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="35196" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="202" name="Constant_252" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="203" name="Constant_253" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="204" name="FakeQuantize_261" type="FakeQuantize" version="opset1">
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
		<layer id="205" name="QuantizeLinear_node_layer_norm_1_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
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
		<layer id="206" name="Convert_264" type="Convert" version="opset1">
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
		<layer id="207" name="zero_point_node_layer_norm_1_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="35200" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_layer_norm_1_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="208" name="Convert_263" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="209" name="Subtract_265" type="Subtract" version="opset1">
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
		<layer id="210" name="scale_node_layer_norm_1_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="35204" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_layer_norm_1_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="211" name="DequantizeLinear_node_layer_norm_1_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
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
		<layer id="212" name="q_output_val_77_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 96" offset="35208" size="4608" />
			<output>
				<port id="0" precision="I8" names="q_output_val_77_1">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="213" name="Convert_275" type="Convert" version="opset1">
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
		<layer id="214" name="zero_point_val_77_1" type="Const" version="opset1">
			<data element_type="i8" shape="96" offset="39816" size="96" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_77_1">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="Convert_270" type="Convert" version="opset1">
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
		<layer id="216" name="Constant_273" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="39912" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="Reshape_274" type="Reshape" version="opset1">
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
		<layer id="218" name="Subtract_276" type="Subtract" version="opset1">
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
		<layer id="219" name="scale_val_77_1" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="39928" size="384" />
			<output>
				<port id="0" precision="FP32" names="scale_val_77_1">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="Constant_271" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="39912" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="Reshape_272" type="Reshape" version="opset1">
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
		<layer id="222" name="DequantizeLinear_val_77_1" type="Multiply" version="opset1">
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
		<layer id="223" name="node_MatMul_74" type="MatMul" version="opset1">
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
		<layer id="224" name="model.backbone.vit.blocks.0.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="40312" size="384" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.mlp.fc1.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="225" name="node_linear_2" type="Add" version="opset1">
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
		<layer id="226" name="node_gelu" type="Gelu" version="opset7">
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
		<layer id="227" name="node_gelu_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="40696" size="384" />
			<output>
				<port id="0" precision="FP32" names="node_gelu_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="node_gelu_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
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
		<layer id="229" name="Constant_291" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="41080" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="230" name="Constant_294" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="41084" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="231" name="Constant_286" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="232" name="Constant_287" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="233" name="FakeQuantize_295" type="FakeQuantize" version="opset1">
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
		<layer id="234" name="QuantizeLinear_node_gelu_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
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
		<layer id="235" name="Convert_298" type="Convert" version="opset1">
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
		<layer id="236" name="zero_point_node_gelu_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="41088" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_gelu_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="237" name="Convert_297" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="238" name="Subtract_299" type="Subtract" version="opset1">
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
		<layer id="239" name="scale_node_gelu_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="41092" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_gelu_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="240" name="DequantizeLinear_node_gelu_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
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
		<layer id="241" name="q_output_val_79_1" type="Const" version="opset1">
			<data element_type="i8" shape="96, 48" offset="41096" size="4608" />
			<output>
				<port id="0" precision="I8" names="q_output_val_79_1">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="Convert_309" type="Convert" version="opset1">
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
		<layer id="243" name="zero_point_val_79_1" type="Const" version="opset1">
			<data element_type="i8" shape="48" offset="9528" size="48" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_79_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="244" name="Convert_304" type="Convert" version="opset1">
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
		<layer id="245" name="Constant_307" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="34024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="246" name="Reshape_308" type="Reshape" version="opset1">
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
		<layer id="247" name="Subtract_310" type="Subtract" version="opset1">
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
		<layer id="248" name="scale_val_79_1" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="45704" size="192" />
			<output>
				<port id="0" precision="FP32" names="scale_val_79_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="Constant_305" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="34024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="Reshape_306" type="Reshape" version="opset1">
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
		<layer id="251" name="DequantizeLinear_val_79_1" type="Multiply" version="opset1">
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
		<layer id="252" name="node_MatMul_76" type="MatMul" version="opset1">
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
		<layer id="253" name="model.backbone.vit.blocks.0.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="45896" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.mlp.fc2.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="node_linear_3" type="Add" version="opset1">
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
		<layer id="255" name="model.backbone.vit.blocks.0.ls2.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="46088" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.0.ls2.gamma">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="256" name="node_mul_74" type="Multiply" version="opset1">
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
		<layer id="257" name="node_add_128" type="Add" version="opset1">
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
		<layer id="258" name="Constant_322" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="248" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="259" name="Constant_321" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="260" name="Constant_320" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="261" name="Range_323" type="Range" version="opset4">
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
		<layer id="262" name="MVN_324" type="MVN" version="opset6">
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
		<layer id="263" name="model.backbone.vit.blocks.1.norm1.weight" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="46280" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.norm1.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="Multiply_332" type="Multiply" version="opset1">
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
		<layer id="265" name="model.backbone.vit.blocks.1.norm1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="46472" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.norm1.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="266" name="node_layer_norm_2" type="Add" version="opset1">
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
		<layer id="267" name="node_layer_norm_2_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="46664" size="192" />
			<output>
				<port id="0" precision="FP32" names="node_layer_norm_2_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="268" name="node_layer_norm_2_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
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
		<layer id="269" name="Constant_343" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="46856" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="270" name="Constant_346" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="46860" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="271" name="Constant_338" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="272" name="Constant_339" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="273" name="FakeQuantize_347" type="FakeQuantize" version="opset1">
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
		<layer id="274" name="QuantizeLinear_node_layer_norm_2_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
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
		<layer id="275" name="Convert_350" type="Convert" version="opset1">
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
		<layer id="276" name="zero_point_node_layer_norm_2_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="46864" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_layer_norm_2_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="277" name="Convert_349" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="278" name="Subtract_351" type="Subtract" version="opset1">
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
		<layer id="279" name="scale_node_layer_norm_2_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="46868" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_layer_norm_2_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="280" name="DequantizeLinear_node_layer_norm_2_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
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
		<layer id="281" name="q_output_val_83_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 144" offset="46872" size="6912" />
			<output>
				<port id="0" precision="I8" names="q_output_val_83_1">
					<dim>48</dim>
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="Convert_361" type="Convert" version="opset1">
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
		<layer id="283" name="zero_point_val_83_1" type="Const" version="opset1">
			<data element_type="i8" shape="144" offset="30032" size="144" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_83_1">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="Convert_356" type="Convert" version="opset1">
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
		<layer id="285" name="Constant_359" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="30176" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="Reshape_360" type="Reshape" version="opset1">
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
		<layer id="287" name="Subtract_362" type="Subtract" version="opset1">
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
		<layer id="288" name="scale_val_83_1" type="Const" version="opset1">
			<data element_type="f32" shape="144" offset="53784" size="576" />
			<output>
				<port id="0" precision="FP32" names="scale_val_83_1">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="289" name="Constant_357" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="30176" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="290" name="Reshape_358" type="Reshape" version="opset1">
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
		<layer id="291" name="DequantizeLinear_val_83_1" type="Multiply" version="opset1">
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
		<layer id="292" name="node_MatMul_78" type="MatMul" version="opset1">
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
		<layer id="293" name="model.backbone.vit.blocks.1.attn.qkv.bias" type="Const" version="opset1">
			<data element_type="f32" shape="144" offset="54360" size="576" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.attn.qkv.bias">
					<dim>144</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="node_linear_4" type="Add" version="opset1">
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
		<layer id="295" name="node_Reshape_437" type="Reshape" version="opset1">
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
		<layer id="296" name="Constant_368" type="Const" version="opset1">
			<data element_type="i64" shape="5" offset="31384" size="40" />
			<output>
				<port id="0" precision="I64">
					<dim>5</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="node_permute_2" type="Transpose" version="opset1">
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
		<layer id="298" name="Constant_370" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="299" name="ShapeOf_371" type="ShapeOf" version="opset3">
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
		<layer id="300" name="Broadcast_372" type="Broadcast" version="opset3">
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
		<layer id="301" name="node_Slice_89" type="Slice" version="opset8">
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
		<layer id="302" name="node_unbind_1__0" type="Squeeze" version="opset1">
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
		<layer id="303" name="node_Mul_120" type="Multiply" version="opset1">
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
		<layer id="304" name="Constant_378" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="ShapeOf_379" type="ShapeOf" version="opset3">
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
		<layer id="306" name="Broadcast_380" type="Broadcast" version="opset3">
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
		<layer id="307" name="node_Slice_93" type="Slice" version="opset8">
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
		<layer id="308" name="node_unbind_1__1" type="Squeeze" version="opset1">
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
		<layer id="309" name="node_Shape_107" type="ShapeOf" version="opset3">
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
		<layer id="310" name="Constant_403" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="311" name="ShapeOf_404" type="ShapeOf" version="opset3">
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
		<layer id="312" name="Broadcast_405" type="Broadcast" version="opset3">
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
		<layer id="313" name="Constant_409" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="314" name="node_Slice_110" type="Slice" version="opset8">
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
		<layer id="315" name="Constant_395" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="ShapeOf_396" type="ShapeOf" version="opset3">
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
		<layer id="317" name="Broadcast_397" type="Broadcast" version="opset3">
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
		<layer id="318" name="Constant_401" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="node_Slice_109" type="Slice" version="opset8">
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
		<layer id="320" name="node_Concat_114" type="Concat" version="opset1">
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
		<layer id="321" name="node_Reshape_115" type="Reshape" version="opset1">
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
		<layer id="322" name="Constant_421" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="10024" size="24" />
			<output>
				<port id="0" precision="I64">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="323" name="node_Transpose_116" type="Transpose" version="opset1">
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
		<layer id="324" name="Constant_411" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="ShapeOf_412" type="ShapeOf" version="opset3">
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
		<layer id="326" name="Broadcast_413" type="Broadcast" version="opset3">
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
		<layer id="327" name="Constant_417" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="200" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="node_Slice_112" type="Slice" version="opset8">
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
		<layer id="329" name="node_Concat_117" type="Concat" version="opset1">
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
		<layer id="330" name="node_Reshape_118" type="Reshape" version="opset1">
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
		<layer id="331" name="node_Mul_123" type="Multiply" version="opset1">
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
		<layer id="332" name="node_MatMul_124" type="MatMul" version="opset1">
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
		<layer id="333" name="node_Softmax_125" type="SoftMax" version="opset8">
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
		<layer id="334" name="Constant_386" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="335" name="ShapeOf_387" type="ShapeOf" version="opset3">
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
		<layer id="336" name="Broadcast_388" type="Broadcast" version="opset3">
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
		<layer id="337" name="node_Slice_97" type="Slice" version="opset8">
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
		<layer id="338" name="node_unbind_1__2" type="Squeeze" version="opset1">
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
		<layer id="339" name="node_scaled_dot_product_attention_1" type="MatMul" version="opset1">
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
		<layer id="340" name="Constant_430" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="31456" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="node_transpose_2" type="Transpose" version="opset1">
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
		<layer id="342" name="node_Reshape_440" type="Reshape" version="opset1">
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
		<layer id="343" name="node_Reshape_440_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="54936" size="192" />
			<output>
				<port id="0" precision="FP32" names="node_Reshape_440_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="344" name="node_Reshape_440_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="node_Reshape_440_0_0/nncf_smooth_quant_output">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="345" name="Constant_442" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="55128" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="346" name="Constant_445" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="55132" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="347" name="Constant_437" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="348" name="Constant_438" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="349" name="FakeQuantize_446" type="FakeQuantize" version="opset1">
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
		<layer id="350" name="QuantizeLinear_node_Reshape_440_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
			<data destination_type="i8" />
			<input>
				<port id="0" precision="FP32">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I8" names="q_output_node_Reshape_440_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="Convert_449" type="Convert" version="opset1">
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
		<layer id="352" name="zero_point_node_Reshape_440_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="55136" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_Reshape_440_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="353" name="Convert_448" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="354" name="Subtract_450" type="Subtract" version="opset1">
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
		<layer id="355" name="scale_node_Reshape_440_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="55140" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_Reshape_440_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="356" name="DequantizeLinear_node_Reshape_440_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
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
				<port id="2" precision="FP32" names="dq_output_node_Reshape_440_0_0/nncf_smooth_quant_output_1">
					<dim>-1</dim>
					<dim>65</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="357" name="q_output_val_137_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 48" offset="55144" size="2304" />
			<output>
				<port id="0" precision="I8" names="q_output_val_137_1">
					<dim>48</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="Convert_460" type="Convert" version="opset1">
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
		<layer id="359" name="zero_point_val_137_1" type="Const" version="opset1">
			<data element_type="i8" shape="48" offset="9528" size="48" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_137_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="Convert_455" type="Convert" version="opset1">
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
		<layer id="361" name="Constant_458" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="34024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="Reshape_459" type="Reshape" version="opset1">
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
		<layer id="363" name="Subtract_461" type="Subtract" version="opset1">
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
		<layer id="364" name="scale_val_137_1" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="57448" size="192" />
			<output>
				<port id="0" precision="FP32" names="scale_val_137_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="Constant_456" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="34024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="366" name="Reshape_457" type="Reshape" version="opset1">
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
		<layer id="367" name="DequantizeLinear_val_137_1" type="Multiply" version="opset1">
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
		<layer id="368" name="node_MatMul_132" type="MatMul" version="opset1">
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
		<layer id="369" name="model.backbone.vit.blocks.1.attn.proj.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="57640" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.attn.proj.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="node_linear_5" type="Add" version="opset1">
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
		<layer id="371" name="model.backbone.vit.blocks.1.ls1.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="57832" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.ls1.gamma">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="node_mul_110" type="Multiply" version="opset1">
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
		<layer id="373" name="node_add_189" type="Add" version="opset1">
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
		<layer id="374" name="Constant_473" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="248" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="375" name="Constant_472" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="376" name="Constant_471" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="377" name="Range_474" type="Range" version="opset4">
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
		<layer id="378" name="MVN_475" type="MVN" version="opset6">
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
		<layer id="379" name="model.backbone.vit.blocks.1.norm2.weight" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="58024" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.norm2.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="Multiply_483" type="Multiply" version="opset1">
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
		<layer id="381" name="model.backbone.vit.blocks.1.norm2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="58216" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.norm2.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="node_layer_norm_3" type="Add" version="opset1">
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
		<layer id="383" name="node_layer_norm_3_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 48" offset="58408" size="192" />
			<output>
				<port id="0" precision="FP32" names="node_layer_norm_3_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="node_layer_norm_3_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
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
		<layer id="385" name="Constant_494" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="58600" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="386" name="Constant_497" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="58604" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="387" name="Constant_489" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="388" name="Constant_490" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="389" name="FakeQuantize_498" type="FakeQuantize" version="opset1">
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
		<layer id="390" name="QuantizeLinear_node_layer_norm_3_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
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
		<layer id="391" name="Convert_501" type="Convert" version="opset1">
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
		<layer id="392" name="zero_point_node_layer_norm_3_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="23112" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_layer_norm_3_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="393" name="Convert_500" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="394" name="Subtract_502" type="Subtract" version="opset1">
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
		<layer id="395" name="scale_node_layer_norm_3_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="58608" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_layer_norm_3_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="396" name="DequantizeLinear_node_layer_norm_3_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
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
		<layer id="397" name="q_output_val_141_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 96" offset="58612" size="4608" />
			<output>
				<port id="0" precision="I8" names="q_output_val_141_1">
					<dim>48</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="398" name="Convert_512" type="Convert" version="opset1">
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
		<layer id="399" name="zero_point_val_141_1" type="Const" version="opset1">
			<data element_type="i8" shape="96" offset="39816" size="96" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_141_1">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="400" name="Convert_507" type="Convert" version="opset1">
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
		<layer id="401" name="Constant_510" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="39912" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="Reshape_511" type="Reshape" version="opset1">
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
		<layer id="403" name="Subtract_513" type="Subtract" version="opset1">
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
		<layer id="404" name="scale_val_141_1" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="63220" size="384" />
			<output>
				<port id="0" precision="FP32" names="scale_val_141_1">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="Constant_508" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="39912" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="Reshape_509" type="Reshape" version="opset1">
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
		<layer id="407" name="DequantizeLinear_val_141_1" type="Multiply" version="opset1">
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
		<layer id="408" name="node_MatMul_134" type="MatMul" version="opset1">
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
		<layer id="409" name="model.backbone.vit.blocks.1.mlp.fc1.bias" type="Const" version="opset1">
			<data element_type="f32" shape="96" offset="63604" size="384" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.mlp.fc1.bias">
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="410" name="node_linear_6" type="Add" version="opset1">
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
		<layer id="411" name="node_gelu_1" type="Gelu" version="opset7">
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
		<layer id="412" name="node_gelu_1_0_0/nncf_smooth_quant_scale" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 96" offset="63988" size="384" />
			<output>
				<port id="0" precision="FP32" names="node_gelu_1_0_0/nncf_smooth_quant_scale">
					<dim>1</dim>
					<dim>1</dim>
					<dim>96</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="node_gelu_1_0_0/nncf_smooth_quant" type="Multiply" version="opset1">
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
		<layer id="414" name="Constant_528" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="64372" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="415" name="Constant_531" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="64376" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="416" name="Constant_523" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="417" name="Constant_524" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="418" name="FakeQuantize_532" type="FakeQuantize" version="opset1">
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
		<layer id="419" name="QuantizeLinear_node_gelu_1_0_0/nncf_smooth_quant_output_1" type="Convert" version="opset1">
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
		<layer id="420" name="Convert_535" type="Convert" version="opset1">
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
		<layer id="421" name="zero_point_node_gelu_1_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="64380" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_node_gelu_1_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="422" name="Convert_534" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="423" name="Subtract_536" type="Subtract" version="opset1">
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
		<layer id="424" name="scale_node_gelu_1_0_0/nncf_smooth_quant_output_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="64384" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_node_gelu_1_0_0/nncf_smooth_quant_output_1" />
			</output>
		</layer>
		<layer id="425" name="DequantizeLinear_node_gelu_1_0_0/nncf_smooth_quant_output_1" type="Multiply" version="opset1">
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
		<layer id="426" name="q_output_val_143_1" type="Const" version="opset1">
			<data element_type="i8" shape="96, 48" offset="64388" size="4608" />
			<output>
				<port id="0" precision="I8" names="q_output_val_143_1">
					<dim>96</dim>
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="Convert_546" type="Convert" version="opset1">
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
		<layer id="428" name="zero_point_val_143_1" type="Const" version="opset1">
			<data element_type="i8" shape="48" offset="9528" size="48" />
			<output>
				<port id="0" precision="I8" names="zero_point_val_143_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="Convert_541" type="Convert" version="opset1">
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
		<layer id="430" name="Constant_544" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="34024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="431" name="Reshape_545" type="Reshape" version="opset1">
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
		<layer id="432" name="Subtract_547" type="Subtract" version="opset1">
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
		<layer id="433" name="scale_val_143_1" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="68996" size="192" />
			<output>
				<port id="0" precision="FP32" names="scale_val_143_1">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="434" name="Constant_542" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="34024" size="16" />
			<output>
				<port id="0" precision="I64">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="Reshape_543" type="Reshape" version="opset1">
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
		<layer id="436" name="DequantizeLinear_val_143_1" type="Multiply" version="opset1">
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
		<layer id="437" name="node_MatMul_136" type="MatMul" version="opset1">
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
		<layer id="438" name="model.backbone.vit.blocks.1.mlp.fc2.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="69188" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.mlp.fc2.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="node_linear_7" type="Add" version="opset1">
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
		<layer id="440" name="model.backbone.vit.blocks.1.ls2.gamma" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="69380" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.blocks.1.ls2.gamma">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="node_mul_123" type="Multiply" version="opset1">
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
		<layer id="442" name="node_add_214" type="Add" version="opset1">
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
		<layer id="443" name="node_slice_2" type="Slice" version="opset8">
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
		<layer id="444" name="Constant_560" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="248" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="445" name="Constant_559" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="446" name="Constant_558" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="447" name="Range_561" type="Range" version="opset4">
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
		<layer id="448" name="MVN_562" type="MVN" version="opset6">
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
		<layer id="449" name="model.backbone.vit.norm.weight" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="69572" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.norm.weight">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="Multiply_570" type="Multiply" version="opset1">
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
		<layer id="451" name="model.backbone.vit.norm.bias" type="Const" version="opset1">
			<data element_type="f32" shape="48" offset="69764" size="192" />
			<output>
				<port id="0" precision="FP32" names="model.backbone.vit.norm.bias">
					<dim>48</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="node_layer_norm_4" type="Add" version="opset1">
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
		<layer id="453" name="Constant_579" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="69956" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="454" name="Constant_582" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="69960" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="455" name="Constant_574" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="296" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="456" name="Constant_575" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="300" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="457" name="FakeQuantize_583" type="FakeQuantize" version="opset1">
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
		<layer id="458" name="QuantizeLinear_layer_norm_4_1" type="Convert" version="opset1">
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
		<layer id="459" name="Convert_586" type="Convert" version="opset1">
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
		<layer id="460" name="zero_point_layer_norm_4_1" type="Const" version="opset1">
			<data element_type="i8" shape="" offset="69964" size="1" />
			<output>
				<port id="0" precision="I8" names="zero_point_layer_norm_4_1" />
			</output>
		</layer>
		<layer id="461" name="Convert_585" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8" />
			</input>
			<output>
				<port id="1" precision="FP32" />
			</output>
		</layer>
		<layer id="462" name="Subtract_587" type="Subtract" version="opset1">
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
		<layer id="463" name="scale_layer_norm_4_1" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="69968" size="4" />
			<output>
				<port id="0" precision="FP32" names="scale_layer_norm_4_1" />
			</output>
		</layer>
		<layer id="464" name="DequantizeLinear_layer_norm_4_1" type="Multiply" version="opset1">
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
		<layer id="465" name="val_379" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="69976" size="32" />
			<output>
				<port id="0" precision="I64" names="val_379">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="466" name="node_Reshape_444" type="Reshape" version="opset1">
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
		<layer id="467" name="Constant_591" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="216" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="468" name="node_permute_3" type="Transpose" version="opset1">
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
		<layer id="469" name="q_output_model.neck.baseline.deconv_layers.0.weight_1" type="Const" version="opset1">
			<data element_type="i8" shape="48, 16, 4, 4" offset="70008" size="12288" />
			<output>
				<port id="0" precision="I8" names="q_output_model.neck.baseline.deconv_layers.0.weight_1">
					<dim>48</dim>
					<dim>16</dim>
					<dim>4</dim>
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="470" name="Convert_601" type="Convert" version="opset1">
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
		<layer id="471" name="zero_point_model.neck.baseline.deconv_layers.0.weight_1" type="Const" version="opset1">
			<data element_type="i8" shape="16" offset="82296" size="16" />
			<output>
				<port id="0" precision="I8" names="zero_point_model.neck.baseline.deconv_layers.0.weight_1">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="472" name="Convert_596" type="Convert" version="opset1">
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
		<layer id="473" name="Constant_599" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="82312" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="474" name="Reshape_600" type="Reshape" version="opset1">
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
		<layer id="475" name="Subtract_602" type="Subtract" version="opset1">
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
		<layer id="476" name="scale_model.neck.baseline.deconv_layers.0.weight_1" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="82344" size="64" />
			<output>
				<port id="0" precision="FP32" names="scale_model.neck.baseline.deconv_layers.0.weight_1">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="477" name="Constant_597" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="82312" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="478" name="Reshape_598" type="Reshape" version="opset1">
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
		<layer id="479" name="DequantizeLinear_model.neck.baseline.deconv_layers.0.weight_1" type="Multiply" version="opset1">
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
		<layer id="480" name="ConvolutionBackpropData_605" type="ConvolutionBackpropData" version="opset1">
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
		<layer id="481" name="model.neck.baseline.deconv_layers.0.bias" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="82408" size="64" />
			<output>
				<port id="0" precision="FP32" names="model.neck.baseline.deconv_layers.0.bias">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="482" name="Constant_606" type="Const" version="opset1">
			<data element_type="i64" shape="4" offset="82312" size="32" />
			<output>
				<port id="0" precision="I64">
					<dim>4</dim>
				</port>
			</output>
		</layer>
		<layer id="483" name="Reshape_607" type="Reshape" version="opset1">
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
		<layer id="484" name="node_convolution" type="Add" version="opset1">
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
		<layer id="485" name="node_relu" type="ReLU" version="opset1">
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
		<layer id="486" name="slice_3" type="Const" version="opset1">
			<data element_type="f32" shape="17, 16, 1, 1" offset="82472" size="1088" />
			<output>
				<port id="0" precision="FP32" names="slice_3">
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="487" name="node_conv2d_1/WithoutBiases" type="Convolution" version="opset1">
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
		<layer id="488" name="slice_4" type="Const" version="opset1">
			<data element_type="f32" shape="17" offset="83560" size="68" />
			<output>
				<port id="0" precision="FP32" names="slice_4">
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="489" name="Constant_615" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="490" name="ShapeOf_621" type="ShapeOf" version="opset3">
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
		<layer id="491" name="ShapeOf_613" type="ShapeOf" version="opset3">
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
		<layer id="492" name="ShapeOf_614" type="ShapeOf" version="opset3">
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
		<layer id="493" name="Constant_616" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="9992" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="494" name="Subtract_617" type="Subtract" version="opset1">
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
		<layer id="495" name="Broadcast_618" type="Broadcast" version="opset3">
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
		<layer id="496" name="Concat_622" type="Concat" version="opset1">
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
		<layer id="497" name="Reshape_623" type="Reshape" version="opset1">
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
		<layer id="498" name="node_conv2d_1" type="Add" version="opset1">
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
		<layer id="499" name="val_380" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="83632" size="24" />
			<output>
				<port id="0" precision="I64" names="val_380">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="500" name="node_Reshape_447" type="Reshape" version="opset1">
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
				<port id="2" precision="FP32" names="view_6">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>256</dim>
				</port>
			</output>
		</layer>
		<layer id="501" name="Constant_627" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" />
			</output>
		</layer>
		<layer id="502" name="TopK_628" type="TopK" version="opset11">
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
		<layer id="503" name="Constant_629" type="Const" version="opset1">
			<data element_type="u64" shape="" offset="9992" size="8" />
			<output>
				<port id="0" precision="U64" />
			</output>
		</layer>
		<layer id="504" name="node_argmax" type="Squeeze" version="opset1">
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
		<layer id="505" name="val_201" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="83656" size="8" />
			<output>
				<port id="0" precision="I64" names="val_201" />
			</output>
		</layer>
		<layer id="506" name="node_remainder" type="FloorMod" version="opset1">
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
		<layer id="507" name="node_unsqueeze" type="Unsqueeze" version="opset1">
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
				<port id="2" precision="I64" names="unsqueeze">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="508" name="node_Div_200" type="Divide" version="opset1">
			<data auto_broadcast="numpy" m_pythondiv="false" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="I64" names="val_210">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="509" name="val_216" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="200" size="8" />
			<output>
				<port id="0" precision="I64" names="val_216" />
			</output>
		</layer>
		<layer id="510" name="node_Less_192" type="Less" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_202">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="511" name="val_204" type="Const" version="opset1">
			<data element_type="boolean" shape="" offset="31712" size="1" />
			<output>
				<port id="0" precision="BOOL" names="val_204" />
			</output>
		</layer>
		<layer id="512" name="node_Equal_195" type="Equal" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
				<port id="1" precision="BOOL" />
			</input>
			<output>
				<port id="2" precision="BOOL" names="val_205">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="513" name="node_Cast_197" type="Convert" version="opset1">
			<data destination_type="boolean" />
			<input>
				<port id="0" precision="I64">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="BOOL" names="val_207">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="514" name="node_And_198" type="LogicalAnd" version="opset1">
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
				<port id="2" precision="BOOL" names="val_208">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="515" name="node_Cast_199" type="Convert" version="opset1">
			<data destination_type="i64" />
			<input>
				<port id="0" precision="BOOL">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="I64" names="val_209">
					<dim>-1</dim>
					<dim>17</dim>
				</port>
			</output>
		</layer>
		<layer id="516" name="node_floor_divide" type="Subtract" version="opset1">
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
		<layer id="517" name="node_unsqueeze_2" type="Unsqueeze" version="opset1">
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
		<layer id="518" name="node_stack_2" type="Concat" version="opset1">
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
		<layer id="519" name="node_convert_element_type_default" type="Convert" version="opset1">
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
		<layer id="520" name="val_300" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="83664" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_300" />
			</output>
		</layer>
		<layer id="521" name="val_298" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="83668" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_298" />
			</output>
		</layer>
		<layer id="522" name="val_226" type="Const" version="opset1">
			<data element_type="f32" shape="7" offset="83672" size="28" />
			<output>
				<port id="0" precision="FP32" names="val_226">
					<dim>7</dim>
				</port>
			</output>
		</layer>
		<layer id="523" name="val_225" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="83704" size="8" />
			<output>
				<port id="0" precision="I64" names="val_225" />
			</output>
		</layer>
		<layer id="524" name="arange_1" type="Const" version="opset1">
			<data element_type="i64" shape="16" offset="83712" size="128" />
			<output>
				<port id="0" precision="I64" names="arange_1">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="525" name="val_218" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="83840" size="8" />
			<output>
				<port id="0" precision="I64" names="val_218" />
			</output>
		</layer>
		<layer id="526" name="arange" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="83848" size="24" />
			<output>
				<port id="0" precision="I64" names="arange">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="527" name="node_add_326" type="Add" version="opset1">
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
		<layer id="528" name="Maximum_664" type="Maximum" version="opset1">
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
		<layer id="529" name="node_clamp_2" type="Minimum" version="opset1">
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
		<layer id="530" name="node_unsqueeze_3" type="Unsqueeze" version="opset1">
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
		<layer id="531" name="node_sub_78" type="Subtract" version="opset1">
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
		<layer id="532" name="val_213" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="9992" size="8" />
			<output>
				<port id="0" precision="I64" names="val_213" />
			</output>
		</layer>
		<layer id="533" name="node_add_345" type="Add" version="opset1">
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
		<layer id="534" name="val_157" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="208" size="8" />
			<output>
				<port id="0" precision="I64" names="val_157" />
			</output>
		</layer>
		<layer id="535" name="node_add_351" type="Add" version="opset1">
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
		<layer id="536" name="Maximum_670" type="Maximum" version="opset1">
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
		<layer id="537" name="node_clamp_3" type="Minimum" version="opset1">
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
		<layer id="538" name="node_Unsqueeze_234" type="Unsqueeze" version="opset1">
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
				<port id="2" precision="I64" names="val_244">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="539" name="node_GatherND_236" type="GatherND" version="opset8">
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
				<port id="2" precision="FP32" names="val_246">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="540" name="Constant_674" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="541" name="ShapeOf_675" type="ShapeOf" version="opset3">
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
		<layer id="542" name="Broadcast_676" type="Broadcast" version="opset3">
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
		<layer id="543" name="node_Slice_240" type="Slice" version="opset8">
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
				<port id="5" precision="FP32" names="val_250">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="544" name="node_unbind_2__0" type="Squeeze" version="opset1">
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
		<layer id="545" name="node_unsqueeze_4" type="Unsqueeze" version="opset1">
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
				<port id="2" precision="FP32" names="unsqueeze_4">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="546" name="node_mul_209" type="Multiply" version="opset1">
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
		<layer id="547" name="node_sum_1" type="ReduceSum" version="opset1">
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
		<layer id="548" name="node_Unsqueeze_253" type="Unsqueeze" version="opset1">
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
				<port id="2" precision="FP32" names="val_263">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="549" name="Constant_682" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="550" name="ShapeOf_683" type="ShapeOf" version="opset3">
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
		<layer id="551" name="Broadcast_684" type="Broadcast" version="opset3">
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
		<layer id="552" name="node_Slice_244" type="Slice" version="opset8">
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
		<layer id="553" name="node_unbind_2__1" type="Squeeze" version="opset1">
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
		<layer id="554" name="node_unsqueeze_5" type="Unsqueeze" version="opset1">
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
				<port id="2" precision="FP32" names="unsqueeze_5">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="555" name="node_mul_216" type="Multiply" version="opset1">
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
		<layer id="556" name="node_sum_2" type="ReduceSum" version="opset1">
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
		<layer id="557" name="node_Unsqueeze_255" type="Unsqueeze" version="opset1">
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
				<port id="2" precision="FP32" names="val_265">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="558" name="Constant_690" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="559" name="ShapeOf_691" type="ShapeOf" version="opset3">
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
		<layer id="560" name="Broadcast_692" type="Broadcast" version="opset3">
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
		<layer id="561" name="node_Slice_248" type="Slice" version="opset8">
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
		<layer id="562" name="node_unbind_2__2" type="Squeeze" version="opset1">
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
		<layer id="563" name="node_unsqueeze_6" type="Unsqueeze" version="opset1">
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
		<layer id="564" name="node_mul_223" type="Multiply" version="opset1">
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
		<layer id="565" name="node_sum_3" type="ReduceSum" version="opset1">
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
		<layer id="566" name="node_Unsqueeze_257" type="Unsqueeze" version="opset1">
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
		<layer id="567" name="node_stack" type="Concat" version="opset1">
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
		<layer id="568" name="node_unsqueeze_7" type="Unsqueeze" version="opset1">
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
				<port id="2" precision="FP32" names="unsqueeze_7">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>1</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="569" name="node_add_281" type="Add" version="opset1">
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
		<layer id="570" name="Maximum_647" type="Maximum" version="opset1">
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
		<layer id="571" name="node_clamp" type="Minimum" version="opset1">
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
		<layer id="572" name="node_unsqueeze_1" type="Unsqueeze" version="opset1">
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
				<port id="2" precision="I64" names="unsqueeze_1">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="573" name="node_sub_68" type="Subtract" version="opset1">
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
		<layer id="574" name="node_add_300" type="Add" version="opset1">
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
		<layer id="575" name="node_add_306" type="Add" version="opset1">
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
		<layer id="576" name="Maximum_657" type="Maximum" version="opset1">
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
		<layer id="577" name="node_clamp_1" type="Minimum" version="opset1">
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
		<layer id="578" name="node_Unsqueeze_220" type="Unsqueeze" version="opset1">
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
				<port id="2" precision="I64" names="val_230">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="579" name="node_GatherND_222" type="GatherND" version="opset8">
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
				<port id="2" precision="FP32" names="val_232">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="580" name="node_unsqueeze_8" type="Unsqueeze" version="opset1">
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
				<port id="2" precision="FP32" names="unsqueeze_8">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="581" name="node_mul_238" type="Multiply" version="opset1">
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
		<layer id="582" name="val_288" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="83872" size="8" />
			<output>
				<port id="0" precision="I64" names="val_288">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="583" name="node_sum_4" type="ReduceSum" version="opset1">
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
		<layer id="584" name="val_381" type="Const" version="opset1">
			<data element_type="i64" shape="3" offset="83880" size="24" />
			<output>
				<port id="0" precision="I64" names="val_381">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="585" name="node_Reshape_454" type="Reshape" version="opset1">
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
				<port id="2" precision="FP32" names="view_7">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>9</dim>
				</port>
			</output>
		</layer>
		<layer id="586" name="Constant_725" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="83904" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="587" name="n0" type="ReduceMax" version="opset1">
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
		<layer id="588" name="Constant_720" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="83904" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="589" name="val_295" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="83908" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_295" />
			</output>
		</layer>
		<layer id="590" name="n0_2" type="ReduceMax" version="opset1">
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
		<layer id="591" name="Maximum_721" type="Maximum" version="opset1">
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
		<layer id="592" name="node_clamp_4" type="Minimum" version="opset1">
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
		<layer id="593" name="node_div_1" type="Divide" version="opset1">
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
		<layer id="594" name="Maximum_726" type="Maximum" version="opset1">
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
		<layer id="595" name="node_clamp_5" type="Minimum" version="opset1">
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
		<layer id="596" name="node_unsqueeze_9" type="Unsqueeze" version="opset1">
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
				<port id="2" precision="FP32" names="unsqueeze_9">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="597" name="node_mul_260" type="Multiply" version="opset1">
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
		<layer id="598" name="Maximum_732" type="Maximum" version="opset1">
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
		<layer id="599" name="node_clamp_6" type="Minimum" version="opset1">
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
		<layer id="600" name="node_log" type="Log" version="opset1">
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
		<layer id="601" name="val_329" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="83912" size="8" />
			<output>
				<port id="0" precision="I64" names="val_329">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="602" name="val_330" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="83920" size="8" />
			<output>
				<port id="0" precision="I64" names="val_330">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="603" name="Constant_779" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="604" name="ShapeOf_780" type="ShapeOf" version="opset3">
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
		<layer id="605" name="Broadcast_781" type="Broadcast" version="opset3">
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
		<layer id="606" name="node_Slice_322" type="Slice" version="opset8">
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
				<port id="5" precision="FP32" names="val_332">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="607" name="node_unbind_3__7" type="Squeeze" version="opset1">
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
		<layer id="608" name="val_318" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="83928" size="8" />
			<output>
				<port id="0" precision="I64" names="val_318">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="609" name="Constant_760" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="610" name="ShapeOf_761" type="ShapeOf" version="opset3">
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
		<layer id="611" name="Broadcast_762" type="Broadcast" version="opset3">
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
		<layer id="613" name="node_unbind_3__4" type="Squeeze" version="opset1">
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
		<layer id="614" name="scalar_tensor_default" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="83936" size="4" />
			<output>
				<port id="0" precision="FP32" names="scalar_tensor_default" />
			</output>
		</layer>
		<layer id="615" name="node_mul_293" type="Multiply" version="opset1">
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
		<layer id="616" name="node_sub_133" type="Subtract" version="opset1">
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
		<layer id="617" name="Constant_743" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="618" name="ShapeOf_744" type="ShapeOf" version="opset3">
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
		<layer id="619" name="Broadcast_745" type="Broadcast" version="opset3">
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
		<layer id="620" name="node_Slice_298" type="Slice" version="opset8">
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
		<layer id="621" name="node_unbind_3__1" type="Squeeze" version="opset1">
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
		<layer id="622" name="node_add_550" type="Add" version="opset1">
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
		<layer id="623" name="val_337" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="83940" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_337" />
			</output>
		</layer>
		<layer id="624" name="node_add_554" type="Add" version="opset1">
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
		<layer id="625" name="val_322" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="83704" size="8" />
			<output>
				<port id="0" precision="I64" names="val_322">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="626" name="Constant_769" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="627" name="ShapeOf_770" type="ShapeOf" version="opset3">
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
		<layer id="628" name="Broadcast_771" type="Broadcast" version="opset3">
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
		<layer id="629" name="node_Slice_314" type="Slice" version="opset8">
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
		<layer id="630" name="node_unbind_3__5" type="Squeeze" version="opset1">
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
		<layer id="631" name="Constant_751" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="632" name="ShapeOf_752" type="ShapeOf" version="opset3">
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
		<layer id="633" name="Broadcast_753" type="Broadcast" version="opset3">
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
		<layer id="634" name="node_Slice_306" type="Slice" version="opset8">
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
				<port id="5" precision="FP32" names="val_316">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="635" name="node_unbind_3__3" type="Squeeze" version="opset1">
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
		<layer id="636" name="node_sub_121" type="Subtract" version="opset1">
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
		<layer id="637" name="node_div_2" type="Divide" version="opset1">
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
		<layer id="638" name="node_mul_338" type="Multiply" version="opset1">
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
		<layer id="639" name="val_334" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="83944" size="8" />
			<output>
				<port id="0" precision="I64" names="val_334">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="640" name="Constant_788" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="641" name="ShapeOf_789" type="ShapeOf" version="opset3">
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
		<layer id="642" name="Broadcast_790" type="Broadcast" version="opset3">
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
		<layer id="643" name="node_Slice_326" type="Slice" version="opset8">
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
		<layer id="644" name="node_unbind_3__8" type="Squeeze" version="opset1">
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
		<layer id="645" name="Constant_735" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="646" name="ShapeOf_736" type="ShapeOf" version="opset3">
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
		<layer id="647" name="Broadcast_737" type="Broadcast" version="opset3">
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
		<layer id="648" name="node_Slice_294" type="Slice" version="opset8">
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
				<port id="5" precision="FP32" names="val_304">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="649" name="node_unbind_3__0" type="Squeeze" version="opset1">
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
		<layer id="650" name="node_add_558" type="Add" version="opset1">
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
		<layer id="651" name="node_add_565" type="Add" version="opset1">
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
		<layer id="652" name="node_add_569" type="Add" version="opset1">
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
		<layer id="653" name="node_sub_141" type="Subtract" version="opset1">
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
		<layer id="654" name="node_add_576" type="Add" version="opset1">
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
		<layer id="655" name="node_sub_144" type="Subtract" version="opset1">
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
		<layer id="656" name="node_div_4" type="Divide" version="opset1">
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
		<layer id="657" name="node_sub_124" type="Subtract" version="opset1">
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
		<layer id="658" name="node_div_3" type="Divide" version="opset1">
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
		<layer id="659" name="node_mul_341" type="Multiply" version="opset1">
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
		<layer id="660" name="node_sub_154" type="Subtract" version="opset1">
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
		<layer id="661" name="node_Unsqueeze_329" type="Unsqueeze" version="opset1">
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
				<port id="2" precision="FP32" names="val_339">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="662" name="node_sub_128" type="Subtract" version="opset1">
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
		<layer id="663" name="node_add_536" type="Add" version="opset1">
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
		<layer id="664" name="node_add_540" type="Add" version="opset1">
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
		<layer id="665" name="node_mul_346" type="Multiply" version="opset1">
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
		<layer id="666" name="node_mul_349" type="Multiply" version="opset1">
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
		<layer id="667" name="node_sub_158" type="Subtract" version="opset1">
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
		<layer id="668" name="node_Unsqueeze_331" type="Unsqueeze" version="opset1">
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
				<port id="2" precision="FP32" names="val_341">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="669" name="node_stack_1" type="Concat" version="opset1">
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
		<layer id="670" name="node_mul_328" type="Multiply" version="opset1">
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
		<layer id="671" name="node_mul_331" type="Multiply" version="opset1">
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
		<layer id="672" name="node_sub_149" type="Subtract" version="opset1">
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
		<layer id="673" name="node_unsqueeze_10" type="Unsqueeze" version="opset1">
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
				<port id="2" precision="FP32" names="unsqueeze_10">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="674" name="node_eq_176" type="Equal" version="opset1">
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
		<layer id="675" name="node_where" type="Select" version="opset1">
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
		<layer id="676" name="node_div_5" type="Divide" version="opset1">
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
		<layer id="677" name="node_sub_165" type="Subtract" version="opset1">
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
		<layer id="678" name="sub_167" type="Const" version="opset1">
			<data element_type="f32" shape="2" offset="83952" size="8" />
			<output>
				<port id="0" precision="FP32" names="sub_167">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="679" name="node_div_6" type="Divide" version="opset1">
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
		<layer id="680" name="Maximum_838" type="Maximum" version="opset1">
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
		<layer id="681" name="node_clamp_7" type="Minimum" version="opset1">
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
		<layer id="682" name="Constant_887" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="83960" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="683" name="Constant_869" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="83904" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="684" name="Maximum_870" type="Maximum" version="opset1">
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
		<layer id="685" name="node_clamp_8" type="Minimum" version="opset1">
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
		<layer id="686" name="node_pow_3" type="Power" version="opset1">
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
		<layer id="687" name="convert_element_type_default_1" type="Const" version="opset1">
			<data element_type="f32" shape="16" offset="83964" size="64" />
			<output>
				<port id="0" precision="FP32" names="convert_element_type_default_1">
					<dim>16</dim>
				</port>
			</output>
		</layer>
		<layer id="688" name="node_mul_369" type="Multiply" version="opset1">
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
		<layer id="689" name="Constant_849" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="690" name="ShapeOf_850" type="ShapeOf" version="opset3">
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
		<layer id="691" name="Broadcast_851" type="Broadcast" version="opset3">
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
		<layer id="692" name="node_Slice_345" type="Slice" version="opset8">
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
		<layer id="693" name="node_unbind_4__1" type="Squeeze" version="opset1">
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
		<layer id="694" name="node_unsqueeze_12" type="Unsqueeze" version="opset1">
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
		<layer id="695" name="node_sub_180" type="Subtract" version="opset1">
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
		<layer id="696" name="node_pow_2" type="Power" version="opset1">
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
		<layer id="697" name="val_359" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="84028" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_359" />
			</output>
		</layer>
		<layer id="698" name="node_div_8" type="Divide" version="opset1">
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
		<layer id="699" name="node_exp_1" type="Exp" version="opset1">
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
		<layer id="700" name="node_unsqueeze_13" type="Unsqueeze" version="opset1">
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
				<port id="2" precision="FP32" names="unsqueeze_13">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>16</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="701" name="node_mul_402" type="Multiply" version="opset1">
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
		<layer id="702" name="node_sum_5" type="ReduceSum" version="opset1">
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
		<layer id="703" name="Constant_841" type="Const" version="opset1">
			<data element_type="i64" shape="1" offset="208" size="8" />
			<output>
				<port id="0" precision="I64">
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="704" name="ShapeOf_842" type="ShapeOf" version="opset3">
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
		<layer id="705" name="Broadcast_843" type="Broadcast" version="opset3">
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
		<layer id="706" name="node_Slice_341" type="Slice" version="opset8">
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
				<port id="5" precision="FP32" names="val_351">
					<dim>-1</dim>
					<dim>17</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="707" name="node_unbind_4__0" type="Squeeze" version="opset1">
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
		<layer id="708" name="node_unsqueeze_11" type="Unsqueeze" version="opset1">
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
		<layer id="709" name="node_sub_174" type="Subtract" version="opset1">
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
		<layer id="710" name="node_pow_1" type="Power" version="opset1">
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
		<layer id="711" name="node_div_7" type="Divide" version="opset1">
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
		<layer id="712" name="node_exp" type="Exp" version="opset1">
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
		<layer id="713" name="node_mul_407" type="Multiply" version="opset1">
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
		<layer id="714" name="node_sum_6" type="ReduceSum" version="opset1">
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
		<layer id="715" name="Constant_880" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="83904" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="716" name="val_367" type="Const" version="opset1">
			<data element_type="i64" shape="2" offset="84032" size="16" />
			<output>
				<port id="0" precision="I64" names="val_367">
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="717" name="node_sum_7" type="ReduceSum" version="opset1">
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
		<layer id="718" name="Maximum_881" type="Maximum" version="opset1">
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
		<layer id="719" name="node_clamp_9" type="Minimum" version="opset1">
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
		<layer id="720" name="node_div_9" type="Divide" version="opset1">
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
		<layer id="721" name="val_369" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="84048" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_369" />
			</output>
		</layer>
		<layer id="722" name="node_div_10" type="Divide" version="opset1">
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
		<layer id="723" name="Maximum_888" type="Maximum" version="opset1">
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
		<layer id="724" name="node_clamp_10" type="Minimum" version="opset1">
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
		<layer id="725" name="val_371" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="84052" size="4" />
			<output>
				<port id="0" precision="FP32" names="val_371" />
			</output>
		</layer>
		<layer id="726" name="node_div_11" type="Divide" version="opset1">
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
		<layer id="727" name="Maximum_892" type="Maximum" version="opset1">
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
		<layer id="728" name="node_clamp_11" type="Minimum" version="opset1">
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
		<layer id="729" name="node_mul_426" type="Multiply" version="opset1">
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
		<layer id="730" name="node_unsqueeze_14" type="Unsqueeze" version="opset1">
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
		<layer id="731" name="keypoints" type="Concat" version="opset1">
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
		<layer id="732" name="keypoints/sink_port_0" type="Result" version="opset1" output_names="keypoints">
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
		<edge from-layer="1" from-port="0" to-layer="675" to-port="1" />
		<edge from-layer="1" from-port="0" to-layer="681" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="724" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="728" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="674" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="680" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="684" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="594" to-port="0" />
		<edge from-layer="2" from-port="0" to-layer="727" to-port="0" />
		<edge from-layer="3" from-port="0" to-layer="12" to-port="0" />
		<edge from-layer="4" from-port="1" to-layer="9" to-port="0" />
		<edge from-layer="5" from-port="0" to-layer="9" to-port="1" />
		<edge from-layer="6" from-port="0" to-layer="9" to-port="2" />
		<edge from-layer="7" from-port="0" to-layer="9" to-port="3" />
		<edge from-layer="8" from-port="0" to-layer="9" to-port="4" />
		<edge from-layer="9" from-port="5" to-layer="11" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="692" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="443" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="543" to-port="2" />
		<edge from-layer="10" from-port="0" to-layer="690" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="118" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="307" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="706" to-port="2" />
		<edge from-layer="10" from-port="0" to-layer="116" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="301" to-port="2" />
		<edge from-layer="10" from-port="0" to-layer="305" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="110" to-port="2" />
		<edge from-layer="10" from-port="0" to-layer="648" to-port="2" />
		<edge from-layer="10" from-port="0" to-layer="550" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="552" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="11" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="443" to-port="3" />
		<edge from-layer="10" from-port="0" to-layer="443" to-port="4" />
		<edge from-layer="10" from-port="0" to-layer="11" to-port="2" />
		<edge from-layer="10" from-port="0" to-layer="620" to-port="1" />
		<edge from-layer="10" from-port="0" to-layer="618" to-port="0" />
		<edge from-layer="10" from-port="0" to-layer="18" to-port="4" />
		<edge from-layer="11" from-port="3" to-layer="12" to-port="1" />
		<edge from-layer="12" from-port="2" to-layer="62" to-port="0" />
		<edge from-layer="13" from-port="1" to-layer="15" to-port="0" />
		<edge from-layer="14" from-port="0" to-layer="15" to-port="1" />
		<edge from-layer="15" from-port="2" to-layer="18" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="132" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="314" to-port="2" />
		<edge from-layer="16" from-port="0" to-layer="316" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="319" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="320" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="578" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="538" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="129" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="126" to-port="2" />
		<edge from-layer="16" from-port="0" to-layer="133" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="18" to-port="1" />
		<edge from-layer="16" from-port="0" to-layer="18" to-port="3" />
		<edge from-layer="17" from-port="0" to-layer="328" to-port="1" />
		<edge from-layer="17" from-port="0" to-layer="138" to-port="0" />
		<edge from-layer="17" from-port="0" to-layer="18" to-port="2" />
		<edge from-layer="17" from-port="0" to-layer="141" to-port="1" />
		<edge from-layer="17" from-port="0" to-layer="325" to-port="0" />
		<edge from-layer="18" from-port="5" to-layer="20" to-port="0" />
		<edge from-layer="19" from-port="0" to-layer="20" to-port="1" />
		<edge from-layer="20" from-port="2" to-layer="22" to-port="0" />
		<edge from-layer="21" from-port="0" to-layer="22" to-port="1" />
		<edge from-layer="22" from-port="2" to-layer="27" to-port="0" />
		<edge from-layer="23" from-port="0" to-layer="27" to-port="1" />
		<edge from-layer="24" from-port="0" to-layer="27" to-port="2" />
		<edge from-layer="25" from-port="0" to-layer="27" to-port="3" />
		<edge from-layer="26" from-port="0" to-layer="27" to-port="4" />
		<edge from-layer="27" from-port="5" to-layer="28" to-port="0" />
		<edge from-layer="28" from-port="1" to-layer="29" to-port="0" />
		<edge from-layer="29" from-port="1" to-layer="32" to-port="0" />
		<edge from-layer="30" from-port="0" to-layer="31" to-port="0" />
		<edge from-layer="31" from-port="1" to-layer="32" to-port="1" />
		<edge from-layer="32" from-port="2" to-layer="34" to-port="0" />
		<edge from-layer="33" from-port="0" to-layer="34" to-port="1" />
		<edge from-layer="34" from-port="2" to-layer="46" to-port="0" />
		<edge from-layer="35" from-port="0" to-layer="36" to-port="0" />
		<edge from-layer="36" from-port="1" to-layer="41" to-port="0" />
		<edge from-layer="37" from-port="0" to-layer="38" to-port="0" />
		<edge from-layer="38" from-port="1" to-layer="40" to-port="0" />
		<edge from-layer="39" from-port="0" to-layer="40" to-port="1" />
		<edge from-layer="40" from-port="2" to-layer="41" to-port="1" />
		<edge from-layer="41" from-port="2" to-layer="45" to-port="0" />
		<edge from-layer="42" from-port="0" to-layer="44" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="44" to-port="1" />
		<edge from-layer="44" from-port="2" to-layer="45" to-port="1" />
		<edge from-layer="45" from-port="2" to-layer="46" to-port="1" />
		<edge from-layer="46" from-port="2" to-layer="57" to-port="0" />
		<edge from-layer="46" from-port="2" to-layer="50" to-port="0" />
		<edge from-layer="47" from-port="0" to-layer="49" to-port="0" />
		<edge from-layer="47" from-port="0" to-layer="56" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="54" to-port="0" />
		<edge from-layer="48" from-port="0" to-layer="55" to-port="0" />
		<edge from-layer="49" from-port="1" to-layer="55" to-port="1" />
		<edge from-layer="50" from-port="1" to-layer="51" to-port="0" />
		<edge from-layer="51" from-port="1" to-layer="53" to-port="0" />
		<edge from-layer="52" from-port="0" to-layer="53" to-port="1" />
		<edge from-layer="53" from-port="2" to-layer="54" to-port="1" />
		<edge from-layer="54" from-port="2" to-layer="55" to-port="2" />
		<edge from-layer="55" from-port="3" to-layer="56" to-port="1" />
		<edge from-layer="56" from-port="2" to-layer="57" to-port="1" />
		<edge from-layer="57" from-port="2" to-layer="59" to-port="0" />
		<edge from-layer="58" from-port="0" to-layer="59" to-port="1" />
		<edge from-layer="59" from-port="2" to-layer="61" to-port="0" />
		<edge from-layer="60" from-port="0" to-layer="61" to-port="1" />
		<edge from-layer="61" from-port="2" to-layer="62" to-port="1" />
		<edge from-layer="62" from-port="2" to-layer="64" to-port="0" />
		<edge from-layer="63" from-port="0" to-layer="64" to-port="1" />
		<edge from-layer="64" from-port="2" to-layer="188" to-port="0" />
		<edge from-layer="64" from-port="2" to-layer="69" to-port="0" />
		<edge from-layer="65" from-port="0" to-layer="68" to-port="0" />
		<edge from-layer="66" from-port="0" to-layer="68" to-port="1" />
		<edge from-layer="67" from-port="0" to-layer="68" to-port="2" />
		<edge from-layer="68" from-port="3" to-layer="69" to-port="1" />
		<edge from-layer="69" from-port="2" to-layer="71" to-port="0" />
		<edge from-layer="70" from-port="0" to-layer="71" to-port="1" />
		<edge from-layer="71" from-port="2" to-layer="73" to-port="0" />
		<edge from-layer="72" from-port="0" to-layer="73" to-port="1" />
		<edge from-layer="73" from-port="2" to-layer="75" to-port="0" />
		<edge from-layer="74" from-port="0" to-layer="75" to-port="1" />
		<edge from-layer="75" from-port="2" to-layer="80" to-port="0" />
		<edge from-layer="76" from-port="0" to-layer="80" to-port="1" />
		<edge from-layer="77" from-port="0" to-layer="80" to-port="2" />
		<edge from-layer="78" from-port="0" to-layer="80" to-port="3" />
		<edge from-layer="79" from-port="0" to-layer="80" to-port="4" />
		<edge from-layer="80" from-port="5" to-layer="81" to-port="0" />
		<edge from-layer="81" from-port="1" to-layer="82" to-port="0" />
		<edge from-layer="82" from-port="1" to-layer="85" to-port="0" />
		<edge from-layer="83" from-port="0" to-layer="84" to-port="0" />
		<edge from-layer="84" from-port="1" to-layer="85" to-port="1" />
		<edge from-layer="85" from-port="2" to-layer="87" to-port="0" />
		<edge from-layer="86" from-port="0" to-layer="87" to-port="1" />
		<edge from-layer="87" from-port="2" to-layer="99" to-port="0" />
		<edge from-layer="88" from-port="0" to-layer="89" to-port="0" />
		<edge from-layer="89" from-port="1" to-layer="94" to-port="0" />
		<edge from-layer="90" from-port="0" to-layer="91" to-port="0" />
		<edge from-layer="91" from-port="1" to-layer="93" to-port="0" />
		<edge from-layer="92" from-port="0" to-layer="93" to-port="1" />
		<edge from-layer="93" from-port="2" to-layer="94" to-port="1" />
		<edge from-layer="94" from-port="2" to-layer="98" to-port="0" />
		<edge from-layer="95" from-port="0" to-layer="97" to-port="0" />
		<edge from-layer="96" from-port="0" to-layer="97" to-port="1" />
		<edge from-layer="97" from-port="2" to-layer="98" to-port="1" />
		<edge from-layer="98" from-port="2" to-layer="99" to-port="1" />
		<edge from-layer="99" from-port="2" to-layer="101" to-port="0" />
		<edge from-layer="100" from-port="0" to-layer="101" to-port="1" />
		<edge from-layer="101" from-port="2" to-layer="103" to-port="0" />
		<edge from-layer="102" from-port="0" to-layer="295" to-port="1" />
		<edge from-layer="102" from-port="0" to-layer="103" to-port="1" />
		<edge from-layer="103" from-port="2" to-layer="105" to-port="0" />
		<edge from-layer="104" from-port="0" to-layer="105" to-port="1" />
		<edge from-layer="105" from-port="2" to-layer="110" to-port="0" />
		<edge from-layer="105" from-port="2" to-layer="118" to-port="0" />
		<edge from-layer="105" from-port="2" to-layer="151" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="118" to-port="4" />
		<edge from-layer="106" from-port="0" to-layer="110" to-port="1" />
		<edge from-layer="106" from-port="0" to-layer="110" to-port="4" />
		<edge from-layer="106" from-port="0" to-layer="541" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="337" to-port="4" />
		<edge from-layer="106" from-port="0" to-layer="338" to-port="1" />
		<edge from-layer="106" from-port="0" to-layer="646" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="648" to-port="1" />
		<edge from-layer="106" from-port="0" to-layer="151" to-port="4" />
		<edge from-layer="106" from-port="0" to-layer="543" to-port="1" />
		<edge from-layer="106" from-port="0" to-layer="152" to-port="1" />
		<edge from-layer="106" from-port="0" to-layer="111" to-port="1" />
		<edge from-layer="106" from-port="0" to-layer="307" to-port="4" />
		<edge from-layer="106" from-port="0" to-layer="706" to-port="1" />
		<edge from-layer="106" from-port="0" to-layer="299" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="301" to-port="1" />
		<edge from-layer="106" from-port="0" to-layer="301" to-port="4" />
		<edge from-layer="106" from-port="0" to-layer="302" to-port="1" />
		<edge from-layer="106" from-port="0" to-layer="704" to-port="0" />
		<edge from-layer="106" from-port="0" to-layer="119" to-port="1" />
		<edge from-layer="106" from-port="0" to-layer="308" to-port="1" />
		<edge from-layer="106" from-port="0" to-layer="108" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="109" to-port="0" />
		<edge from-layer="108" from-port="1" to-layer="109" to-port="1" />
		<edge from-layer="109" from-port="2" to-layer="110" to-port="3" />
		<edge from-layer="110" from-port="5" to-layer="111" to-port="0" />
		<edge from-layer="111" from-port="2" to-layer="113" to-port="0" />
		<edge from-layer="112" from-port="0" to-layer="113" to-port="1" />
		<edge from-layer="112" from-port="0" to-layer="144" to-port="1" />
		<edge from-layer="112" from-port="0" to-layer="331" to-port="1" />
		<edge from-layer="112" from-port="0" to-layer="303" to-port="1" />
		<edge from-layer="113" from-port="2" to-layer="145" to-port="0" />
		<edge from-layer="114" from-port="0" to-layer="694" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="702" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="507" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="517" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="706" to-port="4" />
		<edge from-layer="114" from-port="0" to-layer="707" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="708" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="714" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="730" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="337" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="335" to-port="0" />
		<edge from-layer="114" from-port="0" to-layer="307" to-port="2" />
		<edge from-layer="114" from-port="0" to-layer="562" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="557" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="621" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="620" to-port="4" />
		<edge from-layer="114" from-port="0" to-layer="620" to-port="2" />
		<edge from-layer="114" from-port="0" to-layer="553" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="556" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="613" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="612" to-port="4" />
		<edge from-layer="114" from-port="0" to-layer="607" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="606" to-port="4" />
		<edge from-layer="114" from-port="0" to-layer="629" to-port="4" />
		<edge from-layer="114" from-port="0" to-layer="596" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="559" to-port="0" />
		<edge from-layer="114" from-port="0" to-layer="590" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="561" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="587" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="580" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="561" to-port="4" />
		<edge from-layer="114" from-port="0" to-layer="566" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="565" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="547" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="692" to-port="4" />
		<edge from-layer="114" from-port="0" to-layer="692" to-port="2" />
		<edge from-layer="114" from-port="0" to-layer="543" to-port="4" />
		<edge from-layer="114" from-port="0" to-layer="544" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="673" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="668" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="661" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="649" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="648" to-port="4" />
		<edge from-layer="114" from-port="0" to-layer="693" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="548" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="552" to-port="2" />
		<edge from-layer="114" from-port="0" to-layer="552" to-port="4" />
		<edge from-layer="114" from-port="0" to-layer="644" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="643" to-port="4" />
		<edge from-layer="114" from-port="0" to-layer="635" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="634" to-port="4" />
		<edge from-layer="114" from-port="0" to-layer="630" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="151" to-port="1" />
		<edge from-layer="114" from-port="0" to-layer="149" to-port="0" />
		<edge from-layer="114" from-port="0" to-layer="118" to-port="2" />
		<edge from-layer="115" from-port="0" to-layer="117" to-port="0" />
		<edge from-layer="116" from-port="1" to-layer="117" to-port="1" />
		<edge from-layer="117" from-port="2" to-layer="118" to-port="3" />
		<edge from-layer="118" from-port="5" to-layer="119" to-port="0" />
		<edge from-layer="119" from-port="2" to-layer="120" to-port="0" />
		<edge from-layer="119" from-port="2" to-layer="134" to-port="0" />
		<edge from-layer="120" from-port="1" to-layer="141" to-port="0" />
		<edge from-layer="120" from-port="1" to-layer="132" to-port="0" />
		<edge from-layer="120" from-port="1" to-layer="126" to-port="0" />
		<edge from-layer="121" from-port="0" to-layer="314" to-port="1" />
		<edge from-layer="121" from-port="0" to-layer="141" to-port="2" />
		<edge from-layer="121" from-port="0" to-layer="126" to-port="1" />
		<edge from-layer="121" from-port="0" to-layer="311" to-port="0" />
		<edge from-layer="121" from-port="0" to-layer="328" to-port="2" />
		<edge from-layer="121" from-port="0" to-layer="123" to-port="0" />
		<edge from-layer="122" from-port="0" to-layer="124" to-port="0" />
		<edge from-layer="123" from-port="1" to-layer="124" to-port="1" />
		<edge from-layer="124" from-port="2" to-layer="126" to-port="3" />
		<edge from-layer="125" from-port="0" to-layer="126" to-port="4" />
		<edge from-layer="126" from-port="5" to-layer="142" to-port="2" />
		<edge from-layer="126" from-port="5" to-layer="133" to-port="1" />
		<edge from-layer="127" from-port="0" to-layer="132" to-port="2" />
		<edge from-layer="127" from-port="0" to-layer="443" to-port="2" />
		<edge from-layer="127" from-port="0" to-layer="319" to-port="2" />
		<edge from-layer="128" from-port="0" to-layer="130" to-port="0" />
		<edge from-layer="129" from-port="1" to-layer="130" to-port="1" />
		<edge from-layer="130" from-port="2" to-layer="132" to-port="3" />
		<edge from-layer="131" from-port="0" to-layer="132" to-port="4" />
		<edge from-layer="132" from-port="5" to-layer="133" to-port="2" />
		<edge from-layer="132" from-port="5" to-layer="142" to-port="1" />
		<edge from-layer="133" from-port="3" to-layer="134" to-port="1" />
		<edge from-layer="134" from-port="2" to-layer="136" to-port="0" />
		<edge from-layer="135" from-port="0" to-layer="136" to-port="1" />
		<edge from-layer="136" from-port="2" to-layer="143" to-port="0" />
		<edge from-layer="137" from-port="0" to-layer="139" to-port="0" />
		<edge from-layer="138" from-port="1" to-layer="139" to-port="1" />
		<edge from-layer="139" from-port="2" to-layer="141" to-port="3" />
		<edge from-layer="140" from-port="0" to-layer="141" to-port="4" />
		<edge from-layer="141" from-port="5" to-layer="142" to-port="0" />
		<edge from-layer="142" from-port="3" to-layer="143" to-port="1" />
		<edge from-layer="143" from-port="2" to-layer="144" to-port="0" />
		<edge from-layer="144" from-port="2" to-layer="145" to-port="1" />
		<edge from-layer="145" from-port="2" to-layer="146" to-port="0" />
		<edge from-layer="146" from-port="1" to-layer="153" to-port="0" />
		<edge from-layer="147" from-port="0" to-layer="545" to-port="1" />
		<edge from-layer="147" from-port="0" to-layer="337" to-port="2" />
		<edge from-layer="147" from-port="0" to-layer="572" to-port="1" />
		<edge from-layer="147" from-port="0" to-layer="568" to-port="1" />
		<edge from-layer="147" from-port="0" to-layer="563" to-port="1" />
		<edge from-layer="147" from-port="0" to-layer="561" to-port="2" />
		<edge from-layer="147" from-port="0" to-layer="554" to-port="1" />
		<edge from-layer="147" from-port="0" to-layer="700" to-port="1" />
		<edge from-layer="147" from-port="0" to-layer="151" to-port="2" />
		<edge from-layer="147" from-port="0" to-layer="530" to-port="1" />
		<edge from-layer="147" from-port="0" to-layer="632" to-port="0" />
		<edge from-layer="147" from-port="0" to-layer="634" to-port="1" />
		<edge from-layer="148" from-port="0" to-layer="150" to-port="0" />
		<edge from-layer="149" from-port="1" to-layer="150" to-port="1" />
		<edge from-layer="150" from-port="2" to-layer="151" to-port="3" />
		<edge from-layer="151" from-port="5" to-layer="152" to-port="0" />
		<edge from-layer="152" from-port="2" to-layer="153" to-port="1" />
		<edge from-layer="153" from-port="2" to-layer="155" to-port="0" />
		<edge from-layer="154" from-port="0" to-layer="155" to-port="1" />
		<edge from-layer="155" from-port="2" to-layer="157" to-port="0" />
		<edge from-layer="156" from-port="0" to-layer="157" to-port="1" />
		<edge from-layer="156" from-port="0" to-layer="342" to-port="1" />
		<edge from-layer="157" from-port="2" to-layer="159" to-port="0" />
		<edge from-layer="158" from-port="0" to-layer="159" to-port="1" />
		<edge from-layer="159" from-port="2" to-layer="164" to-port="0" />
		<edge from-layer="160" from-port="0" to-layer="164" to-port="1" />
		<edge from-layer="161" from-port="0" to-layer="164" to-port="2" />
		<edge from-layer="162" from-port="0" to-layer="164" to-port="3" />
		<edge from-layer="163" from-port="0" to-layer="164" to-port="4" />
		<edge from-layer="164" from-port="5" to-layer="165" to-port="0" />
		<edge from-layer="165" from-port="1" to-layer="166" to-port="0" />
		<edge from-layer="166" from-port="1" to-layer="169" to-port="0" />
		<edge from-layer="167" from-port="0" to-layer="168" to-port="0" />
		<edge from-layer="168" from-port="1" to-layer="169" to-port="1" />
		<edge from-layer="169" from-port="2" to-layer="171" to-port="0" />
		<edge from-layer="170" from-port="0" to-layer="171" to-port="1" />
		<edge from-layer="171" from-port="2" to-layer="183" to-port="0" />
		<edge from-layer="172" from-port="0" to-layer="173" to-port="0" />
		<edge from-layer="173" from-port="1" to-layer="178" to-port="0" />
		<edge from-layer="174" from-port="0" to-layer="175" to-port="0" />
		<edge from-layer="175" from-port="1" to-layer="177" to-port="0" />
		<edge from-layer="176" from-port="0" to-layer="177" to-port="1" />
		<edge from-layer="177" from-port="2" to-layer="178" to-port="1" />
		<edge from-layer="178" from-port="2" to-layer="182" to-port="0" />
		<edge from-layer="179" from-port="0" to-layer="181" to-port="0" />
		<edge from-layer="180" from-port="0" to-layer="181" to-port="1" />
		<edge from-layer="181" from-port="2" to-layer="182" to-port="1" />
		<edge from-layer="182" from-port="2" to-layer="183" to-port="1" />
		<edge from-layer="183" from-port="2" to-layer="185" to-port="0" />
		<edge from-layer="184" from-port="0" to-layer="185" to-port="1" />
		<edge from-layer="185" from-port="2" to-layer="187" to-port="0" />
		<edge from-layer="186" from-port="0" to-layer="187" to-port="1" />
		<edge from-layer="187" from-port="2" to-layer="188" to-port="1" />
		<edge from-layer="188" from-port="2" to-layer="257" to-port="0" />
		<edge from-layer="188" from-port="2" to-layer="193" to-port="0" />
		<edge from-layer="189" from-port="0" to-layer="192" to-port="0" />
		<edge from-layer="190" from-port="0" to-layer="192" to-port="1" />
		<edge from-layer="191" from-port="0" to-layer="192" to-port="2" />
		<edge from-layer="192" from-port="3" to-layer="193" to-port="1" />
		<edge from-layer="193" from-port="2" to-layer="195" to-port="0" />
		<edge from-layer="194" from-port="0" to-layer="195" to-port="1" />
		<edge from-layer="195" from-port="2" to-layer="197" to-port="0" />
		<edge from-layer="196" from-port="0" to-layer="197" to-port="1" />
		<edge from-layer="197" from-port="2" to-layer="199" to-port="0" />
		<edge from-layer="198" from-port="0" to-layer="199" to-port="1" />
		<edge from-layer="199" from-port="2" to-layer="204" to-port="0" />
		<edge from-layer="200" from-port="0" to-layer="204" to-port="1" />
		<edge from-layer="201" from-port="0" to-layer="204" to-port="2" />
		<edge from-layer="202" from-port="0" to-layer="204" to-port="3" />
		<edge from-layer="203" from-port="0" to-layer="204" to-port="4" />
		<edge from-layer="204" from-port="5" to-layer="205" to-port="0" />
		<edge from-layer="205" from-port="1" to-layer="206" to-port="0" />
		<edge from-layer="206" from-port="1" to-layer="209" to-port="0" />
		<edge from-layer="207" from-port="0" to-layer="208" to-port="0" />
		<edge from-layer="208" from-port="1" to-layer="209" to-port="1" />
		<edge from-layer="209" from-port="2" to-layer="211" to-port="0" />
		<edge from-layer="210" from-port="0" to-layer="211" to-port="1" />
		<edge from-layer="211" from-port="2" to-layer="223" to-port="0" />
		<edge from-layer="212" from-port="0" to-layer="213" to-port="0" />
		<edge from-layer="213" from-port="1" to-layer="218" to-port="0" />
		<edge from-layer="214" from-port="0" to-layer="215" to-port="0" />
		<edge from-layer="215" from-port="1" to-layer="217" to-port="0" />
		<edge from-layer="216" from-port="0" to-layer="217" to-port="1" />
		<edge from-layer="217" from-port="2" to-layer="218" to-port="1" />
		<edge from-layer="218" from-port="2" to-layer="222" to-port="0" />
		<edge from-layer="219" from-port="0" to-layer="221" to-port="0" />
		<edge from-layer="220" from-port="0" to-layer="221" to-port="1" />
		<edge from-layer="221" from-port="2" to-layer="222" to-port="1" />
		<edge from-layer="222" from-port="2" to-layer="223" to-port="1" />
		<edge from-layer="223" from-port="2" to-layer="225" to-port="0" />
		<edge from-layer="224" from-port="0" to-layer="225" to-port="1" />
		<edge from-layer="225" from-port="2" to-layer="226" to-port="0" />
		<edge from-layer="226" from-port="1" to-layer="228" to-port="0" />
		<edge from-layer="227" from-port="0" to-layer="228" to-port="1" />
		<edge from-layer="228" from-port="2" to-layer="233" to-port="0" />
		<edge from-layer="229" from-port="0" to-layer="233" to-port="1" />
		<edge from-layer="230" from-port="0" to-layer="233" to-port="2" />
		<edge from-layer="231" from-port="0" to-layer="233" to-port="3" />
		<edge from-layer="232" from-port="0" to-layer="233" to-port="4" />
		<edge from-layer="233" from-port="5" to-layer="234" to-port="0" />
		<edge from-layer="234" from-port="1" to-layer="235" to-port="0" />
		<edge from-layer="235" from-port="1" to-layer="238" to-port="0" />
		<edge from-layer="236" from-port="0" to-layer="237" to-port="0" />
		<edge from-layer="237" from-port="1" to-layer="238" to-port="1" />
		<edge from-layer="238" from-port="2" to-layer="240" to-port="0" />
		<edge from-layer="239" from-port="0" to-layer="240" to-port="1" />
		<edge from-layer="240" from-port="2" to-layer="252" to-port="0" />
		<edge from-layer="241" from-port="0" to-layer="242" to-port="0" />
		<edge from-layer="242" from-port="1" to-layer="247" to-port="0" />
		<edge from-layer="243" from-port="0" to-layer="244" to-port="0" />
		<edge from-layer="244" from-port="1" to-layer="246" to-port="0" />
		<edge from-layer="245" from-port="0" to-layer="246" to-port="1" />
		<edge from-layer="246" from-port="2" to-layer="247" to-port="1" />
		<edge from-layer="247" from-port="2" to-layer="251" to-port="0" />
		<edge from-layer="248" from-port="0" to-layer="250" to-port="0" />
		<edge from-layer="249" from-port="0" to-layer="250" to-port="1" />
		<edge from-layer="250" from-port="2" to-layer="251" to-port="1" />
		<edge from-layer="251" from-port="2" to-layer="252" to-port="1" />
		<edge from-layer="252" from-port="2" to-layer="254" to-port="0" />
		<edge from-layer="253" from-port="0" to-layer="254" to-port="1" />
		<edge from-layer="254" from-port="2" to-layer="256" to-port="0" />
		<edge from-layer="255" from-port="0" to-layer="256" to-port="1" />
		<edge from-layer="256" from-port="2" to-layer="257" to-port="1" />
		<edge from-layer="257" from-port="2" to-layer="262" to-port="0" />
		<edge from-layer="257" from-port="2" to-layer="373" to-port="0" />
		<edge from-layer="258" from-port="0" to-layer="261" to-port="0" />
		<edge from-layer="259" from-port="0" to-layer="261" to-port="1" />
		<edge from-layer="260" from-port="0" to-layer="261" to-port="2" />
		<edge from-layer="261" from-port="3" to-layer="262" to-port="1" />
		<edge from-layer="262" from-port="2" to-layer="264" to-port="0" />
		<edge from-layer="263" from-port="0" to-layer="264" to-port="1" />
		<edge from-layer="264" from-port="2" to-layer="266" to-port="0" />
		<edge from-layer="265" from-port="0" to-layer="266" to-port="1" />
		<edge from-layer="266" from-port="2" to-layer="268" to-port="0" />
		<edge from-layer="267" from-port="0" to-layer="268" to-port="1" />
		<edge from-layer="268" from-port="2" to-layer="273" to-port="0" />
		<edge from-layer="269" from-port="0" to-layer="273" to-port="1" />
		<edge from-layer="270" from-port="0" to-layer="273" to-port="2" />
		<edge from-layer="271" from-port="0" to-layer="273" to-port="3" />
		<edge from-layer="272" from-port="0" to-layer="273" to-port="4" />
		<edge from-layer="273" from-port="5" to-layer="274" to-port="0" />
		<edge from-layer="274" from-port="1" to-layer="275" to-port="0" />
		<edge from-layer="275" from-port="1" to-layer="278" to-port="0" />
		<edge from-layer="276" from-port="0" to-layer="277" to-port="0" />
		<edge from-layer="277" from-port="1" to-layer="278" to-port="1" />
		<edge from-layer="278" from-port="2" to-layer="280" to-port="0" />
		<edge from-layer="279" from-port="0" to-layer="280" to-port="1" />
		<edge from-layer="280" from-port="2" to-layer="292" to-port="0" />
		<edge from-layer="281" from-port="0" to-layer="282" to-port="0" />
		<edge from-layer="282" from-port="1" to-layer="287" to-port="0" />
		<edge from-layer="283" from-port="0" to-layer="284" to-port="0" />
		<edge from-layer="284" from-port="1" to-layer="286" to-port="0" />
		<edge from-layer="285" from-port="0" to-layer="286" to-port="1" />
		<edge from-layer="286" from-port="2" to-layer="287" to-port="1" />
		<edge from-layer="287" from-port="2" to-layer="291" to-port="0" />
		<edge from-layer="288" from-port="0" to-layer="290" to-port="0" />
		<edge from-layer="289" from-port="0" to-layer="290" to-port="1" />
		<edge from-layer="290" from-port="2" to-layer="291" to-port="1" />
		<edge from-layer="291" from-port="2" to-layer="292" to-port="1" />
		<edge from-layer="292" from-port="2" to-layer="294" to-port="0" />
		<edge from-layer="293" from-port="0" to-layer="294" to-port="1" />
		<edge from-layer="294" from-port="2" to-layer="295" to-port="0" />
		<edge from-layer="295" from-port="2" to-layer="297" to-port="0" />
		<edge from-layer="296" from-port="0" to-layer="297" to-port="1" />
		<edge from-layer="297" from-port="2" to-layer="337" to-port="0" />
		<edge from-layer="297" from-port="2" to-layer="301" to-port="0" />
		<edge from-layer="297" from-port="2" to-layer="307" to-port="0" />
		<edge from-layer="298" from-port="0" to-layer="300" to-port="0" />
		<edge from-layer="299" from-port="1" to-layer="300" to-port="1" />
		<edge from-layer="300" from-port="2" to-layer="301" to-port="3" />
		<edge from-layer="301" from-port="5" to-layer="302" to-port="0" />
		<edge from-layer="302" from-port="2" to-layer="303" to-port="0" />
		<edge from-layer="303" from-port="2" to-layer="332" to-port="0" />
		<edge from-layer="304" from-port="0" to-layer="306" to-port="0" />
		<edge from-layer="305" from-port="1" to-layer="306" to-port="1" />
		<edge from-layer="306" from-port="2" to-layer="307" to-port="3" />
		<edge from-layer="307" from-port="5" to-layer="308" to-port="0" />
		<edge from-layer="308" from-port="2" to-layer="321" to-port="0" />
		<edge from-layer="308" from-port="2" to-layer="309" to-port="0" />
		<edge from-layer="309" from-port="1" to-layer="328" to-port="0" />
		<edge from-layer="309" from-port="1" to-layer="319" to-port="0" />
		<edge from-layer="309" from-port="1" to-layer="314" to-port="0" />
		<edge from-layer="310" from-port="0" to-layer="312" to-port="0" />
		<edge from-layer="311" from-port="1" to-layer="312" to-port="1" />
		<edge from-layer="312" from-port="2" to-layer="314" to-port="3" />
		<edge from-layer="313" from-port="0" to-layer="314" to-port="4" />
		<edge from-layer="314" from-port="5" to-layer="320" to-port="1" />
		<edge from-layer="314" from-port="5" to-layer="329" to-port="2" />
		<edge from-layer="315" from-port="0" to-layer="317" to-port="0" />
		<edge from-layer="316" from-port="1" to-layer="317" to-port="1" />
		<edge from-layer="317" from-port="2" to-layer="319" to-port="3" />
		<edge from-layer="318" from-port="0" to-layer="319" to-port="4" />
		<edge from-layer="319" from-port="5" to-layer="329" to-port="1" />
		<edge from-layer="319" from-port="5" to-layer="320" to-port="2" />
		<edge from-layer="320" from-port="3" to-layer="321" to-port="1" />
		<edge from-layer="321" from-port="2" to-layer="323" to-port="0" />
		<edge from-layer="322" from-port="0" to-layer="323" to-port="1" />
		<edge from-layer="323" from-port="2" to-layer="330" to-port="0" />
		<edge from-layer="324" from-port="0" to-layer="326" to-port="0" />
		<edge from-layer="325" from-port="1" to-layer="326" to-port="1" />
		<edge from-layer="326" from-port="2" to-layer="328" to-port="3" />
		<edge from-layer="327" from-port="0" to-layer="328" to-port="4" />
		<edge from-layer="328" from-port="5" to-layer="329" to-port="0" />
		<edge from-layer="329" from-port="3" to-layer="330" to-port="1" />
		<edge from-layer="330" from-port="2" to-layer="331" to-port="0" />
		<edge from-layer="331" from-port="2" to-layer="332" to-port="1" />
		<edge from-layer="332" from-port="2" to-layer="333" to-port="0" />
		<edge from-layer="333" from-port="1" to-layer="339" to-port="0" />
		<edge from-layer="334" from-port="0" to-layer="336" to-port="0" />
		<edge from-layer="335" from-port="1" to-layer="336" to-port="1" />
		<edge from-layer="336" from-port="2" to-layer="337" to-port="3" />
		<edge from-layer="337" from-port="5" to-layer="338" to-port="0" />
		<edge from-layer="338" from-port="2" to-layer="339" to-port="1" />
		<edge from-layer="339" from-port="2" to-layer="341" to-port="0" />
		<edge from-layer="340" from-port="0" to-layer="341" to-port="1" />
		<edge from-layer="341" from-port="2" to-layer="342" to-port="0" />
		<edge from-layer="342" from-port="2" to-layer="344" to-port="0" />
		<edge from-layer="343" from-port="0" to-layer="344" to-port="1" />
		<edge from-layer="344" from-port="2" to-layer="349" to-port="0" />
		<edge from-layer="345" from-port="0" to-layer="349" to-port="1" />
		<edge from-layer="346" from-port="0" to-layer="349" to-port="2" />
		<edge from-layer="347" from-port="0" to-layer="349" to-port="3" />
		<edge from-layer="348" from-port="0" to-layer="349" to-port="4" />
		<edge from-layer="349" from-port="5" to-layer="350" to-port="0" />
		<edge from-layer="350" from-port="1" to-layer="351" to-port="0" />
		<edge from-layer="351" from-port="1" to-layer="354" to-port="0" />
		<edge from-layer="352" from-port="0" to-layer="353" to-port="0" />
		<edge from-layer="353" from-port="1" to-layer="354" to-port="1" />
		<edge from-layer="354" from-port="2" to-layer="356" to-port="0" />
		<edge from-layer="355" from-port="0" to-layer="356" to-port="1" />
		<edge from-layer="356" from-port="2" to-layer="368" to-port="0" />
		<edge from-layer="357" from-port="0" to-layer="358" to-port="0" />
		<edge from-layer="358" from-port="1" to-layer="363" to-port="0" />
		<edge from-layer="359" from-port="0" to-layer="360" to-port="0" />
		<edge from-layer="360" from-port="1" to-layer="362" to-port="0" />
		<edge from-layer="361" from-port="0" to-layer="362" to-port="1" />
		<edge from-layer="362" from-port="2" to-layer="363" to-port="1" />
		<edge from-layer="363" from-port="2" to-layer="367" to-port="0" />
		<edge from-layer="364" from-port="0" to-layer="366" to-port="0" />
		<edge from-layer="365" from-port="0" to-layer="366" to-port="1" />
		<edge from-layer="366" from-port="2" to-layer="367" to-port="1" />
		<edge from-layer="367" from-port="2" to-layer="368" to-port="1" />
		<edge from-layer="368" from-port="2" to-layer="370" to-port="0" />
		<edge from-layer="369" from-port="0" to-layer="370" to-port="1" />
		<edge from-layer="370" from-port="2" to-layer="372" to-port="0" />
		<edge from-layer="371" from-port="0" to-layer="372" to-port="1" />
		<edge from-layer="372" from-port="2" to-layer="373" to-port="1" />
		<edge from-layer="373" from-port="2" to-layer="442" to-port="0" />
		<edge from-layer="373" from-port="2" to-layer="378" to-port="0" />
		<edge from-layer="374" from-port="0" to-layer="377" to-port="0" />
		<edge from-layer="375" from-port="0" to-layer="377" to-port="1" />
		<edge from-layer="376" from-port="0" to-layer="377" to-port="2" />
		<edge from-layer="377" from-port="3" to-layer="378" to-port="1" />
		<edge from-layer="378" from-port="2" to-layer="380" to-port="0" />
		<edge from-layer="379" from-port="0" to-layer="380" to-port="1" />
		<edge from-layer="380" from-port="2" to-layer="382" to-port="0" />
		<edge from-layer="381" from-port="0" to-layer="382" to-port="1" />
		<edge from-layer="382" from-port="2" to-layer="384" to-port="0" />
		<edge from-layer="383" from-port="0" to-layer="384" to-port="1" />
		<edge from-layer="384" from-port="2" to-layer="389" to-port="0" />
		<edge from-layer="385" from-port="0" to-layer="389" to-port="1" />
		<edge from-layer="386" from-port="0" to-layer="389" to-port="2" />
		<edge from-layer="387" from-port="0" to-layer="389" to-port="3" />
		<edge from-layer="388" from-port="0" to-layer="389" to-port="4" />
		<edge from-layer="389" from-port="5" to-layer="390" to-port="0" />
		<edge from-layer="390" from-port="1" to-layer="391" to-port="0" />
		<edge from-layer="391" from-port="1" to-layer="394" to-port="0" />
		<edge from-layer="392" from-port="0" to-layer="393" to-port="0" />
		<edge from-layer="393" from-port="1" to-layer="394" to-port="1" />
		<edge from-layer="394" from-port="2" to-layer="396" to-port="0" />
		<edge from-layer="395" from-port="0" to-layer="396" to-port="1" />
		<edge from-layer="396" from-port="2" to-layer="408" to-port="0" />
		<edge from-layer="397" from-port="0" to-layer="398" to-port="0" />
		<edge from-layer="398" from-port="1" to-layer="403" to-port="0" />
		<edge from-layer="399" from-port="0" to-layer="400" to-port="0" />
		<edge from-layer="400" from-port="1" to-layer="402" to-port="0" />
		<edge from-layer="401" from-port="0" to-layer="402" to-port="1" />
		<edge from-layer="402" from-port="2" to-layer="403" to-port="1" />
		<edge from-layer="403" from-port="2" to-layer="407" to-port="0" />
		<edge from-layer="404" from-port="0" to-layer="406" to-port="0" />
		<edge from-layer="405" from-port="0" to-layer="406" to-port="1" />
		<edge from-layer="406" from-port="2" to-layer="407" to-port="1" />
		<edge from-layer="407" from-port="2" to-layer="408" to-port="1" />
		<edge from-layer="408" from-port="2" to-layer="410" to-port="0" />
		<edge from-layer="409" from-port="0" to-layer="410" to-port="1" />
		<edge from-layer="410" from-port="2" to-layer="411" to-port="0" />
		<edge from-layer="411" from-port="1" to-layer="413" to-port="0" />
		<edge from-layer="412" from-port="0" to-layer="413" to-port="1" />
		<edge from-layer="413" from-port="2" to-layer="418" to-port="0" />
		<edge from-layer="414" from-port="0" to-layer="418" to-port="1" />
		<edge from-layer="415" from-port="0" to-layer="418" to-port="2" />
		<edge from-layer="416" from-port="0" to-layer="418" to-port="3" />
		<edge from-layer="417" from-port="0" to-layer="418" to-port="4" />
		<edge from-layer="418" from-port="5" to-layer="419" to-port="0" />
		<edge from-layer="419" from-port="1" to-layer="420" to-port="0" />
		<edge from-layer="420" from-port="1" to-layer="423" to-port="0" />
		<edge from-layer="421" from-port="0" to-layer="422" to-port="0" />
		<edge from-layer="422" from-port="1" to-layer="423" to-port="1" />
		<edge from-layer="423" from-port="2" to-layer="425" to-port="0" />
		<edge from-layer="424" from-port="0" to-layer="425" to-port="1" />
		<edge from-layer="425" from-port="2" to-layer="437" to-port="0" />
		<edge from-layer="426" from-port="0" to-layer="427" to-port="0" />
		<edge from-layer="427" from-port="1" to-layer="432" to-port="0" />
		<edge from-layer="428" from-port="0" to-layer="429" to-port="0" />
		<edge from-layer="429" from-port="1" to-layer="431" to-port="0" />
		<edge from-layer="430" from-port="0" to-layer="431" to-port="1" />
		<edge from-layer="431" from-port="2" to-layer="432" to-port="1" />
		<edge from-layer="432" from-port="2" to-layer="436" to-port="0" />
		<edge from-layer="433" from-port="0" to-layer="435" to-port="0" />
		<edge from-layer="434" from-port="0" to-layer="435" to-port="1" />
		<edge from-layer="435" from-port="2" to-layer="436" to-port="1" />
		<edge from-layer="436" from-port="2" to-layer="437" to-port="1" />
		<edge from-layer="437" from-port="2" to-layer="439" to-port="0" />
		<edge from-layer="438" from-port="0" to-layer="439" to-port="1" />
		<edge from-layer="439" from-port="2" to-layer="441" to-port="0" />
		<edge from-layer="440" from-port="0" to-layer="441" to-port="1" />
		<edge from-layer="441" from-port="2" to-layer="442" to-port="1" />
		<edge from-layer="442" from-port="2" to-layer="443" to-port="0" />
		<edge from-layer="443" from-port="5" to-layer="448" to-port="0" />
		<edge from-layer="444" from-port="0" to-layer="447" to-port="0" />
		<edge from-layer="445" from-port="0" to-layer="447" to-port="1" />
		<edge from-layer="446" from-port="0" to-layer="447" to-port="2" />
		<edge from-layer="447" from-port="3" to-layer="448" to-port="1" />
		<edge from-layer="448" from-port="2" to-layer="450" to-port="0" />
		<edge from-layer="449" from-port="0" to-layer="450" to-port="1" />
		<edge from-layer="450" from-port="2" to-layer="452" to-port="0" />
		<edge from-layer="451" from-port="0" to-layer="452" to-port="1" />
		<edge from-layer="452" from-port="2" to-layer="457" to-port="0" />
		<edge from-layer="453" from-port="0" to-layer="457" to-port="1" />
		<edge from-layer="454" from-port="0" to-layer="457" to-port="2" />
		<edge from-layer="455" from-port="0" to-layer="457" to-port="3" />
		<edge from-layer="456" from-port="0" to-layer="457" to-port="4" />
		<edge from-layer="457" from-port="5" to-layer="458" to-port="0" />
		<edge from-layer="458" from-port="1" to-layer="459" to-port="0" />
		<edge from-layer="459" from-port="1" to-layer="462" to-port="0" />
		<edge from-layer="460" from-port="0" to-layer="461" to-port="0" />
		<edge from-layer="461" from-port="1" to-layer="462" to-port="1" />
		<edge from-layer="462" from-port="2" to-layer="464" to-port="0" />
		<edge from-layer="463" from-port="0" to-layer="464" to-port="1" />
		<edge from-layer="464" from-port="2" to-layer="466" to-port="0" />
		<edge from-layer="465" from-port="0" to-layer="466" to-port="1" />
		<edge from-layer="466" from-port="2" to-layer="468" to-port="0" />
		<edge from-layer="467" from-port="0" to-layer="468" to-port="1" />
		<edge from-layer="468" from-port="2" to-layer="480" to-port="0" />
		<edge from-layer="469" from-port="0" to-layer="470" to-port="0" />
		<edge from-layer="470" from-port="1" to-layer="475" to-port="0" />
		<edge from-layer="471" from-port="0" to-layer="472" to-port="0" />
		<edge from-layer="472" from-port="1" to-layer="474" to-port="0" />
		<edge from-layer="473" from-port="0" to-layer="474" to-port="1" />
		<edge from-layer="474" from-port="2" to-layer="475" to-port="1" />
		<edge from-layer="475" from-port="2" to-layer="479" to-port="0" />
		<edge from-layer="476" from-port="0" to-layer="478" to-port="0" />
		<edge from-layer="477" from-port="0" to-layer="478" to-port="1" />
		<edge from-layer="478" from-port="2" to-layer="479" to-port="1" />
		<edge from-layer="479" from-port="2" to-layer="480" to-port="1" />
		<edge from-layer="480" from-port="2" to-layer="484" to-port="0" />
		<edge from-layer="481" from-port="0" to-layer="483" to-port="0" />
		<edge from-layer="482" from-port="0" to-layer="483" to-port="1" />
		<edge from-layer="483" from-port="2" to-layer="484" to-port="1" />
		<edge from-layer="484" from-port="2" to-layer="485" to-port="0" />
		<edge from-layer="485" from-port="1" to-layer="487" to-port="0" />
		<edge from-layer="486" from-port="0" to-layer="487" to-port="1" />
		<edge from-layer="487" from-port="2" to-layer="498" to-port="0" />
		<edge from-layer="487" from-port="2" to-layer="491" to-port="0" />
		<edge from-layer="488" from-port="0" to-layer="497" to-port="0" />
		<edge from-layer="488" from-port="0" to-layer="490" to-port="0" />
		<edge from-layer="489" from-port="0" to-layer="496" to-port="0" />
		<edge from-layer="489" from-port="0" to-layer="495" to-port="0" />
		<edge from-layer="490" from-port="1" to-layer="496" to-port="1" />
		<edge from-layer="491" from-port="1" to-layer="492" to-port="0" />
		<edge from-layer="492" from-port="1" to-layer="494" to-port="0" />
		<edge from-layer="493" from-port="0" to-layer="494" to-port="1" />
		<edge from-layer="494" from-port="2" to-layer="495" to-port="1" />
		<edge from-layer="495" from-port="2" to-layer="496" to-port="2" />
		<edge from-layer="496" from-port="3" to-layer="497" to-port="1" />
		<edge from-layer="497" from-port="2" to-layer="498" to-port="1" />
		<edge from-layer="498" from-port="2" to-layer="500" to-port="0" />
		<edge from-layer="498" from-port="2" to-layer="555" to-port="0" />
		<edge from-layer="498" from-port="2" to-layer="564" to-port="0" />
		<edge from-layer="498" from-port="2" to-layer="546" to-port="0" />
		<edge from-layer="498" from-port="2" to-layer="684" to-port="1" />
		<edge from-layer="499" from-port="0" to-layer="500" to-port="1" />
		<edge from-layer="500" from-port="2" to-layer="587" to-port="0" />
		<edge from-layer="500" from-port="2" to-layer="502" to-port="0" />
		<edge from-layer="501" from-port="0" to-layer="502" to-port="1" />
		<edge from-layer="502" from-port="3" to-layer="504" to-port="0" />
		<edge from-layer="503" from-port="0" to-layer="504" to-port="1" />
		<edge from-layer="504" from-port="2" to-layer="508" to-port="0" />
		<edge from-layer="504" from-port="2" to-layer="510" to-port="0" />
		<edge from-layer="504" from-port="2" to-layer="506" to-port="0" />
		<edge from-layer="505" from-port="0" to-layer="506" to-port="1" />
		<edge from-layer="505" from-port="0" to-layer="508" to-port="1" />
		<edge from-layer="506" from-port="2" to-layer="507" to-port="0" />
		<edge from-layer="506" from-port="2" to-layer="513" to-port="0" />
		<edge from-layer="507" from-port="2" to-layer="518" to-port="0" />
		<edge from-layer="507" from-port="2" to-layer="569" to-port="0" />
		<edge from-layer="508" from-port="2" to-layer="516" to-port="0" />
		<edge from-layer="509" from-port="0" to-layer="576" to-port="0" />
		<edge from-layer="509" from-port="0" to-layer="510" to-port="1" />
		<edge from-layer="509" from-port="0" to-layer="536" to-port="0" />
		<edge from-layer="509" from-port="0" to-layer="570" to-port="0" />
		<edge from-layer="509" from-port="0" to-layer="528" to-port="0" />
		<edge from-layer="510" from-port="2" to-layer="512" to-port="0" />
		<edge from-layer="511" from-port="0" to-layer="512" to-port="1" />
		<edge from-layer="512" from-port="2" to-layer="514" to-port="0" />
		<edge from-layer="513" from-port="1" to-layer="514" to-port="1" />
		<edge from-layer="514" from-port="2" to-layer="515" to-port="0" />
		<edge from-layer="515" from-port="1" to-layer="516" to-port="1" />
		<edge from-layer="516" from-port="2" to-layer="517" to-port="0" />
		<edge from-layer="517" from-port="2" to-layer="527" to-port="0" />
		<edge from-layer="517" from-port="2" to-layer="518" to-port="1" />
		<edge from-layer="518" from-port="2" to-layer="519" to-port="0" />
		<edge from-layer="519" from-port="1" to-layer="677" to-port="0" />
		<edge from-layer="520" from-port="0" to-layer="599" to-port="0" />
		<edge from-layer="521" from-port="0" to-layer="598" to-port="0" />
		<edge from-layer="522" from-port="0" to-layer="539" to-port="0" />
		<edge from-layer="522" from-port="0" to-layer="579" to-port="0" />
		<edge from-layer="523" from-port="0" to-layer="577" to-port="0" />
		<edge from-layer="523" from-port="0" to-layer="537" to-port="0" />
		<edge from-layer="524" from-port="0" to-layer="531" to-port="0" />
		<edge from-layer="524" from-port="0" to-layer="573" to-port="0" />
		<edge from-layer="525" from-port="0" to-layer="571" to-port="0" />
		<edge from-layer="525" from-port="0" to-layer="529" to-port="0" />
		<edge from-layer="526" from-port="0" to-layer="527" to-port="1" />
		<edge from-layer="526" from-port="0" to-layer="569" to-port="1" />
		<edge from-layer="527" from-port="2" to-layer="528" to-port="1" />
		<edge from-layer="528" from-port="2" to-layer="529" to-port="1" />
		<edge from-layer="529" from-port="2" to-layer="530" to-port="0" />
		<edge from-layer="530" from-port="2" to-layer="531" to-port="1" />
		<edge from-layer="531" from-port="2" to-layer="533" to-port="0" />
		<edge from-layer="532" from-port="0" to-layer="533" to-port="1" />
		<edge from-layer="532" from-port="0" to-layer="574" to-port="1" />
		<edge from-layer="533" from-port="2" to-layer="535" to-port="0" />
		<edge from-layer="534" from-port="0" to-layer="575" to-port="1" />
		<edge from-layer="534" from-port="0" to-layer="535" to-port="1" />
		<edge from-layer="535" from-port="2" to-layer="536" to-port="1" />
		<edge from-layer="536" from-port="2" to-layer="537" to-port="1" />
		<edge from-layer="537" from-port="2" to-layer="538" to-port="0" />
		<edge from-layer="538" from-port="2" to-layer="539" to-port="1" />
		<edge from-layer="539" from-port="2" to-layer="552" to-port="0" />
		<edge from-layer="539" from-port="2" to-layer="543" to-port="0" />
		<edge from-layer="539" from-port="2" to-layer="561" to-port="0" />
		<edge from-layer="540" from-port="0" to-layer="542" to-port="0" />
		<edge from-layer="541" from-port="1" to-layer="542" to-port="1" />
		<edge from-layer="542" from-port="2" to-layer="543" to-port="3" />
		<edge from-layer="543" from-port="5" to-layer="544" to-port="0" />
		<edge from-layer="544" from-port="2" to-layer="545" to-port="0" />
		<edge from-layer="545" from-port="2" to-layer="546" to-port="1" />
		<edge from-layer="546" from-port="2" to-layer="547" to-port="0" />
		<edge from-layer="547" from-port="2" to-layer="548" to-port="0" />
		<edge from-layer="548" from-port="2" to-layer="567" to-port="0" />
		<edge from-layer="549" from-port="0" to-layer="551" to-port="0" />
		<edge from-layer="550" from-port="1" to-layer="551" to-port="1" />
		<edge from-layer="551" from-port="2" to-layer="552" to-port="3" />
		<edge from-layer="552" from-port="5" to-layer="553" to-port="0" />
		<edge from-layer="553" from-port="2" to-layer="554" to-port="0" />
		<edge from-layer="554" from-port="2" to-layer="555" to-port="1" />
		<edge from-layer="555" from-port="2" to-layer="556" to-port="0" />
		<edge from-layer="556" from-port="2" to-layer="557" to-port="0" />
		<edge from-layer="557" from-port="2" to-layer="567" to-port="1" />
		<edge from-layer="558" from-port="0" to-layer="560" to-port="0" />
		<edge from-layer="559" from-port="1" to-layer="560" to-port="1" />
		<edge from-layer="560" from-port="2" to-layer="561" to-port="3" />
		<edge from-layer="561" from-port="5" to-layer="562" to-port="0" />
		<edge from-layer="562" from-port="2" to-layer="563" to-port="0" />
		<edge from-layer="563" from-port="2" to-layer="564" to-port="1" />
		<edge from-layer="564" from-port="2" to-layer="565" to-port="0" />
		<edge from-layer="565" from-port="2" to-layer="566" to-port="0" />
		<edge from-layer="566" from-port="2" to-layer="567" to-port="2" />
		<edge from-layer="567" from-port="3" to-layer="568" to-port="0" />
		<edge from-layer="568" from-port="2" to-layer="581" to-port="0" />
		<edge from-layer="569" from-port="2" to-layer="570" to-port="1" />
		<edge from-layer="570" from-port="2" to-layer="571" to-port="1" />
		<edge from-layer="571" from-port="2" to-layer="572" to-port="0" />
		<edge from-layer="572" from-port="2" to-layer="573" to-port="1" />
		<edge from-layer="573" from-port="2" to-layer="574" to-port="0" />
		<edge from-layer="574" from-port="2" to-layer="575" to-port="0" />
		<edge from-layer="575" from-port="2" to-layer="576" to-port="1" />
		<edge from-layer="576" from-port="2" to-layer="577" to-port="1" />
		<edge from-layer="577" from-port="2" to-layer="578" to-port="0" />
		<edge from-layer="578" from-port="2" to-layer="579" to-port="1" />
		<edge from-layer="579" from-port="2" to-layer="580" to-port="0" />
		<edge from-layer="580" from-port="2" to-layer="581" to-port="1" />
		<edge from-layer="581" from-port="2" to-layer="583" to-port="0" />
		<edge from-layer="582" from-port="0" to-layer="634" to-port="2" />
		<edge from-layer="582" from-port="0" to-layer="583" to-port="1" />
		<edge from-layer="582" from-port="0" to-layer="612" to-port="1" />
		<edge from-layer="582" from-port="0" to-layer="610" to-port="0" />
		<edge from-layer="583" from-port="2" to-layer="585" to-port="0" />
		<edge from-layer="584" from-port="0" to-layer="585" to-port="1" />
		<edge from-layer="585" from-port="2" to-layer="590" to-port="0" />
		<edge from-layer="585" from-port="2" to-layer="597" to-port="0" />
		<edge from-layer="586" from-port="0" to-layer="595" to-port="0" />
		<edge from-layer="587" from-port="2" to-layer="726" to-port="0" />
		<edge from-layer="587" from-port="2" to-layer="593" to-port="0" />
		<edge from-layer="588" from-port="0" to-layer="592" to-port="0" />
		<edge from-layer="589" from-port="0" to-layer="591" to-port="0" />
		<edge from-layer="589" from-port="0" to-layer="718" to-port="0" />
		<edge from-layer="590" from-port="2" to-layer="591" to-port="1" />
		<edge from-layer="591" from-port="2" to-layer="592" to-port="1" />
		<edge from-layer="592" from-port="2" to-layer="593" to-port="1" />
		<edge from-layer="593" from-port="2" to-layer="594" to-port="1" />
		<edge from-layer="594" from-port="2" to-layer="595" to-port="1" />
		<edge from-layer="595" from-port="2" to-layer="596" to-port="0" />
		<edge from-layer="596" from-port="2" to-layer="597" to-port="1" />
		<edge from-layer="597" from-port="2" to-layer="598" to-port="1" />
		<edge from-layer="598" from-port="2" to-layer="599" to-port="1" />
		<edge from-layer="599" from-port="2" to-layer="600" to-port="0" />
		<edge from-layer="600" from-port="1" to-layer="648" to-port="0" />
		<edge from-layer="600" from-port="1" to-layer="643" to-port="0" />
		<edge from-layer="600" from-port="1" to-layer="606" to-port="0" />
		<edge from-layer="600" from-port="1" to-layer="620" to-port="0" />
		<edge from-layer="600" from-port="1" to-layer="629" to-port="0" />
		<edge from-layer="600" from-port="1" to-layer="612" to-port="0" />
		<edge from-layer="600" from-port="1" to-layer="634" to-port="0" />
		<edge from-layer="601" from-port="0" to-layer="604" to-port="0" />
		<edge from-layer="601" from-port="0" to-layer="606" to-port="1" />
		<edge from-layer="602" from-port="0" to-layer="606" to-port="2" />
		<edge from-layer="602" from-port="0" to-layer="641" to-port="0" />
		<edge from-layer="602" from-port="0" to-layer="643" to-port="1" />
		<edge from-layer="603" from-port="0" to-layer="605" to-port="0" />
		<edge from-layer="604" from-port="1" to-layer="605" to-port="1" />
		<edge from-layer="605" from-port="2" to-layer="606" to-port="3" />
		<edge from-layer="606" from-port="5" to-layer="607" to-port="0" />
		<edge from-layer="607" from-port="2" to-layer="616" to-port="0" />
		<edge from-layer="607" from-port="2" to-layer="654" to-port="0" />
		<edge from-layer="607" from-port="2" to-layer="657" to-port="0" />
		<edge from-layer="608" from-port="0" to-layer="612" to-port="2" />
		<edge from-layer="608" from-port="0" to-layer="627" to-port="0" />
		<edge from-layer="608" from-port="0" to-layer="629" to-port="1" />
		<edge from-layer="609" from-port="0" to-layer="611" to-port="0" />
		<edge from-layer="610" from-port="1" to-layer="611" to-port="1" />
		<edge from-layer="611" from-port="2" to-layer="612" to-port="3" />
		<edge from-layer="612" from-port="5" to-layer="613" to-port="0" />
		<edge from-layer="613" from-port="2" to-layer="615" to-port="0" />
		<edge from-layer="614" from-port="0" to-layer="658" to-port="1" />
		<edge from-layer="614" from-port="0" to-layer="656" to-port="1" />
		<edge from-layer="614" from-port="0" to-layer="710" to-port="1" />
		<edge from-layer="614" from-port="0" to-layer="615" to-port="1" />
		<edge from-layer="614" from-port="0" to-layer="637" to-port="1" />
		<edge from-layer="614" from-port="0" to-layer="696" to-port="1" />
		<edge from-layer="614" from-port="0" to-layer="686" to-port="1" />
		<edge from-layer="615" from-port="2" to-layer="651" to-port="1" />
		<edge from-layer="615" from-port="2" to-layer="616" to-port="1" />
		<edge from-layer="615" from-port="2" to-layer="662" to-port="1" />
		<edge from-layer="616" from-port="2" to-layer="622" to-port="0" />
		<edge from-layer="617" from-port="0" to-layer="619" to-port="0" />
		<edge from-layer="618" from-port="1" to-layer="619" to-port="1" />
		<edge from-layer="619" from-port="2" to-layer="620" to-port="3" />
		<edge from-layer="620" from-port="5" to-layer="621" to-port="0" />
		<edge from-layer="621" from-port="2" to-layer="657" to-port="1" />
		<edge from-layer="621" from-port="2" to-layer="622" to-port="1" />
		<edge from-layer="621" from-port="2" to-layer="654" to-port="1" />
		<edge from-layer="622" from-port="2" to-layer="624" to-port="0" />
		<edge from-layer="623" from-port="0" to-layer="664" to-port="1" />
		<edge from-layer="623" from-port="0" to-layer="624" to-port="1" />
		<edge from-layer="624" from-port="2" to-layer="638" to-port="0" />
		<edge from-layer="624" from-port="2" to-layer="670" to-port="1" />
		<edge from-layer="625" from-port="0" to-layer="629" to-port="2" />
		<edge from-layer="626" from-port="0" to-layer="628" to-port="0" />
		<edge from-layer="627" from-port="1" to-layer="628" to-port="1" />
		<edge from-layer="628" from-port="2" to-layer="629" to-port="3" />
		<edge from-layer="629" from-port="5" to-layer="630" to-port="0" />
		<edge from-layer="630" from-port="2" to-layer="662" to-port="0" />
		<edge from-layer="630" from-port="2" to-layer="652" to-port="0" />
		<edge from-layer="630" from-port="2" to-layer="636" to-port="0" />
		<edge from-layer="631" from-port="0" to-layer="633" to-port="0" />
		<edge from-layer="632" from-port="1" to-layer="633" to-port="1" />
		<edge from-layer="633" from-port="2" to-layer="634" to-port="3" />
		<edge from-layer="634" from-port="5" to-layer="635" to-port="0" />
		<edge from-layer="635" from-port="2" to-layer="663" to-port="1" />
		<edge from-layer="635" from-port="2" to-layer="652" to-port="1" />
		<edge from-layer="635" from-port="2" to-layer="636" to-port="1" />
		<edge from-layer="636" from-port="2" to-layer="637" to-port="0" />
		<edge from-layer="637" from-port="2" to-layer="666" to-port="1" />
		<edge from-layer="637" from-port="2" to-layer="638" to-port="1" />
		<edge from-layer="638" from-port="2" to-layer="660" to-port="0" />
		<edge from-layer="639" from-port="0" to-layer="643" to-port="2" />
		<edge from-layer="640" from-port="0" to-layer="642" to-port="0" />
		<edge from-layer="641" from-port="1" to-layer="642" to-port="1" />
		<edge from-layer="642" from-port="2" to-layer="643" to-port="3" />
		<edge from-layer="643" from-port="5" to-layer="644" to-port="0" />
		<edge from-layer="644" from-port="2" to-layer="650" to-port="0" />
		<edge from-layer="645" from-port="0" to-layer="647" to-port="0" />
		<edge from-layer="646" from-port="1" to-layer="647" to-port="1" />
		<edge from-layer="647" from-port="2" to-layer="648" to-port="3" />
		<edge from-layer="648" from-port="5" to-layer="649" to-port="0" />
		<edge from-layer="649" from-port="2" to-layer="650" to-port="1" />
		<edge from-layer="650" from-port="2" to-layer="651" to-port="0" />
		<edge from-layer="651" from-port="2" to-layer="653" to-port="0" />
		<edge from-layer="652" from-port="2" to-layer="653" to-port="1" />
		<edge from-layer="653" from-port="2" to-layer="655" to-port="0" />
		<edge from-layer="654" from-port="2" to-layer="655" to-port="1" />
		<edge from-layer="655" from-port="2" to-layer="656" to-port="0" />
		<edge from-layer="656" from-port="2" to-layer="659" to-port="0" />
		<edge from-layer="656" from-port="2" to-layer="671" to-port="0" />
		<edge from-layer="656" from-port="2" to-layer="666" to-port="0" />
		<edge from-layer="656" from-port="2" to-layer="671" to-port="1" />
		<edge from-layer="657" from-port="2" to-layer="658" to-port="0" />
		<edge from-layer="658" from-port="2" to-layer="659" to-port="1" />
		<edge from-layer="658" from-port="2" to-layer="665" to-port="1" />
		<edge from-layer="659" from-port="2" to-layer="660" to-port="1" />
		<edge from-layer="660" from-port="2" to-layer="661" to-port="0" />
		<edge from-layer="661" from-port="2" to-layer="669" to-port="0" />
		<edge from-layer="662" from-port="2" to-layer="663" to-port="0" />
		<edge from-layer="663" from-port="2" to-layer="664" to-port="0" />
		<edge from-layer="664" from-port="2" to-layer="670" to-port="0" />
		<edge from-layer="664" from-port="2" to-layer="665" to-port="0" />
		<edge from-layer="665" from-port="2" to-layer="667" to-port="0" />
		<edge from-layer="666" from-port="2" to-layer="667" to-port="1" />
		<edge from-layer="667" from-port="2" to-layer="668" to-port="0" />
		<edge from-layer="668" from-port="2" to-layer="669" to-port="1" />
		<edge from-layer="669" from-port="2" to-layer="676" to-port="0" />
		<edge from-layer="670" from-port="2" to-layer="672" to-port="0" />
		<edge from-layer="671" from-port="2" to-layer="672" to-port="1" />
		<edge from-layer="672" from-port="2" to-layer="673" to-port="0" />
		<edge from-layer="673" from-port="2" to-layer="675" to-port="2" />
		<edge from-layer="673" from-port="2" to-layer="674" to-port="0" />
		<edge from-layer="674" from-port="2" to-layer="675" to-port="0" />
		<edge from-layer="675" from-port="3" to-layer="676" to-port="1" />
		<edge from-layer="676" from-port="2" to-layer="677" to-port="1" />
		<edge from-layer="677" from-port="2" to-layer="679" to-port="0" />
		<edge from-layer="678" from-port="0" to-layer="688" to-port="1" />
		<edge from-layer="678" from-port="0" to-layer="679" to-port="1" />
		<edge from-layer="679" from-port="2" to-layer="680" to-port="1" />
		<edge from-layer="680" from-port="2" to-layer="681" to-port="1" />
		<edge from-layer="681" from-port="2" to-layer="731" to-port="0" />
		<edge from-layer="681" from-port="2" to-layer="688" to-port="0" />
		<edge from-layer="682" from-port="0" to-layer="723" to-port="0" />
		<edge from-layer="683" from-port="0" to-layer="685" to-port="0" />
		<edge from-layer="684" from-port="2" to-layer="685" to-port="1" />
		<edge from-layer="685" from-port="2" to-layer="686" to-port="0" />
		<edge from-layer="686" from-port="2" to-layer="717" to-port="0" />
		<edge from-layer="686" from-port="2" to-layer="701" to-port="0" />
		<edge from-layer="687" from-port="0" to-layer="695" to-port="0" />
		<edge from-layer="687" from-port="0" to-layer="709" to-port="0" />
		<edge from-layer="688" from-port="2" to-layer="692" to-port="0" />
		<edge from-layer="688" from-port="2" to-layer="706" to-port="0" />
		<edge from-layer="689" from-port="0" to-layer="691" to-port="0" />
		<edge from-layer="690" from-port="1" to-layer="691" to-port="1" />
		<edge from-layer="691" from-port="2" to-layer="692" to-port="3" />
		<edge from-layer="692" from-port="5" to-layer="693" to-port="0" />
		<edge from-layer="693" from-port="2" to-layer="694" to-port="0" />
		<edge from-layer="694" from-port="2" to-layer="695" to-port="1" />
		<edge from-layer="695" from-port="2" to-layer="696" to-port="0" />
		<edge from-layer="696" from-port="2" to-layer="698" to-port="0" />
		<edge from-layer="697" from-port="0" to-layer="711" to-port="1" />
		<edge from-layer="697" from-port="0" to-layer="698" to-port="1" />
		<edge from-layer="698" from-port="2" to-layer="699" to-port="0" />
		<edge from-layer="699" from-port="1" to-layer="700" to-port="0" />
		<edge from-layer="700" from-port="2" to-layer="701" to-port="1" />
		<edge from-layer="701" from-port="2" to-layer="702" to-port="0" />
		<edge from-layer="702" from-port="2" to-layer="713" to-port="0" />
		<edge from-layer="703" from-port="0" to-layer="705" to-port="0" />
		<edge from-layer="704" from-port="1" to-layer="705" to-port="1" />
		<edge from-layer="705" from-port="2" to-layer="706" to-port="3" />
		<edge from-layer="706" from-port="5" to-layer="707" to-port="0" />
		<edge from-layer="707" from-port="2" to-layer="708" to-port="0" />
		<edge from-layer="708" from-port="2" to-layer="709" to-port="1" />
		<edge from-layer="709" from-port="2" to-layer="710" to-port="0" />
		<edge from-layer="710" from-port="2" to-layer="711" to-port="0" />
		<edge from-layer="711" from-port="2" to-layer="712" to-port="0" />
		<edge from-layer="712" from-port="1" to-layer="713" to-port="1" />
		<edge from-layer="713" from-port="2" to-layer="714" to-port="0" />
		<edge from-layer="714" from-port="2" to-layer="720" to-port="0" />
		<edge from-layer="715" from-port="0" to-layer="719" to-port="0" />
		<edge from-layer="716" from-port="0" to-layer="717" to-port="1" />
		<edge from-layer="717" from-port="2" to-layer="718" to-port="1" />
		<edge from-layer="718" from-port="2" to-layer="719" to-port="1" />
		<edge from-layer="719" from-port="2" to-layer="720" to-port="1" />
		<edge from-layer="720" from-port="2" to-layer="722" to-port="0" />
		<edge from-layer="721" from-port="0" to-layer="722" to-port="1" />
		<edge from-layer="722" from-port="2" to-layer="723" to-port="1" />
		<edge from-layer="723" from-port="2" to-layer="724" to-port="1" />
		<edge from-layer="724" from-port="2" to-layer="729" to-port="0" />
		<edge from-layer="725" from-port="0" to-layer="726" to-port="1" />
		<edge from-layer="726" from-port="2" to-layer="727" to-port="1" />
		<edge from-layer="727" from-port="2" to-layer="728" to-port="1" />
		<edge from-layer="728" from-port="2" to-layer="729" to-port="1" />
		<edge from-layer="729" from-port="2" to-layer="730" to-port="0" />
		<edge from-layer="730" from-port="2" to-layer="731" to-port="1" />
		<edge from-layer="731" from-port="2" to-layer="732" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
	</rt_info>
</net>
